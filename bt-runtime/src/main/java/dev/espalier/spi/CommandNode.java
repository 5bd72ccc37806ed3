package dev.espalier.spi;

import dev.espalier.Activity;

/**
 * Marks a generated node whose method only builds a framework's command. Calling the method moves
 * nothing, so the framework's bridge may {@linkplain Binding#preview call it early} to learn what
 * the command will need. Only generated code and such bridges use it, as here:
 *
 * <pre>
 * public static final class WaveNode extends GeneratedAction implements CommandNode {
 * </pre>
 */
public interface CommandNode {
  /**
   * Marks a command that may be only initialised in its first tick, and executes from the next. So
   * what ends it, such as {@code until}, is not asked in that first tick. Only generated code and
   * bridges use it, as here:
   *
   * <pre>
   * public static final class SpinNode extends GeneratedAction
   *     implements dev.espalier.spi.CommandNode.Deferred {
   * </pre>
   */
  interface Deferred extends CommandNode {}

  /**
   * One run of a {@link Deferred} command, as a framework's bridge makes it.
   *
   * <pre>{@code
   * Predicate<Activity> mayBeEnded =
   *     run -> !(run instanceof CommandNode.Execution command) || command.hasExecuted();
   * }</pre>
   */
  interface Execution extends Activity {
    /**
     * {@return whether the command has executed, so that its action's {@code until} may be asked}
     */
    boolean hasExecuted();
  }
}
