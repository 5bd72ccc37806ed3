package dev.espalier.spi;

/**
 * Marks a generated node whose method only builds a framework's command. Calling the method moves
 * nothing, so the framework's bridge may {@linkplain Binding#preview call it early} to learn what
 * the command will need.
 */
public interface CommandNode {
  /**
   * Marks a command that may be only initialised in its first tick, and executes from the next. So
   * what ends it, such as {@code until}, is not asked in that first tick.
   */
  interface Deferred extends CommandNode {}
}
