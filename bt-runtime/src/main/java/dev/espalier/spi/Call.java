package dev.espalier.spi;

import dev.espalier.Activity;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Hooks;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a generated node calls your method. Each node implements one of the nested
 * interfaces, as a record of its ports; the runtime decides when each method is called. Only
 * generated code uses it, as here:
 *
 * <pre>
 * private record AtGoalCall(InPort&lt;Drive&gt; drive) implements Call.Condition {
 * </pre>
 */
public final class Call {
  // Not their supertype: a call would inherit these names, which would hide a user's own Task.
  private Call() {}

  /**
   * Calls a condition's method. Only generated code uses it, as here:
   *
   * <pre>{@code
   * public boolean test(Frame frame) {
   *   return drive.get(frame).atGoal();
   * }
   * }</pre>
   */
  public interface Condition {
    /** {@return the answer} */
    boolean test(Frame frame) throws Throwable;
  }

  /**
   * Calls an action's method and its hooks. Only generated code uses it, through a subtype, as
   * here:
   *
   * <pre>
   * private record BackUpCall(InPort&lt;Drive&gt; drive) implements Call.Direct {
   * </pre>
   */
  public interface Action extends Hooks {}

  /**
   * Calls an action that does its work on the ticking thread. Only generated code uses it, as here:
   *
   * <pre>{@code
   * public Status poll(Frame frame) {
   *   return drive.get(frame).atGoal() ? Status.SUCCESS : Status.RUNNING;
   * }
   * }</pre>
   */
  public interface Direct extends Action {
    /** {@return the status on the first tick} */
    Status start(Frame frame) throws Throwable;

    /** {@return the status on each later tick; by default, that of another {@link #start}} */
    default Status poll(Frame frame) throws Throwable {
      return start(frame);
    }
  }

  /**
   * Calls an action that returns an {@link Activity}. Only generated code uses it, as here:
   *
   * <pre>
   * private record StowCall(InPort&lt;Arm&gt; arm) implements Call.Delegating {
   * </pre>
   */
  public interface Delegating extends Action {
    /** {@return the activity of one run} */
    @Nullable Activity start(Frame frame) throws Throwable;
  }

  /**
   * Calls an action whose result comes later. Only generated code uses it, through a subtype, as
   * here:
   *
   * <pre>{@code
   * public Status finish(Frame frame, Boolean value) {
   *   return Boolean.TRUE.equals(value) ? Status.SUCCESS : Status.FAILURE;
   * }
   * }</pre>
   *
   * @param <R> the type of the result
   */
  public interface Background<R> extends Action {
    /** Writes the outputs, on the ticking thread, and gives the status. By default it succeeds. */
    default Status finish(Frame frame, @Nullable R result) throws Throwable {
      return Status.SUCCESS;
    }
  }

  /**
   * Calls an action that returns a {@code CompletionStage}. Only generated code uses it, as here:
   *
   * <pre>
   * private record RaiseCall(InPort&lt;Arm&gt; arm) implements Call.Staged&lt;Boolean&gt; {
   * </pre>
   *
   * @param <R> the type of the result
   */
  public interface Staged<R> extends Background<R> {
    /** {@return the stage of one run} */
    @Nullable CompletionStage<? extends R> start(Frame frame) throws Throwable;
  }

  /**
   * Calls an action that returns a plain {@code Future}. Only generated code uses it, as here:
   *
   * <pre>
   * private record DropCall(InPort&lt;Arm&gt; arm) implements Call.Promised&lt;Boolean&gt; {
   * </pre>
   *
   * @param <R> the type of the result
   */
  public interface Promised<R> extends Background<R> {
    /** {@return the future of one run} */
    @Nullable Future<? extends R> start(Frame frame) throws Throwable;
  }

  /**
   * Calls an action that runs on the tree's executor. Only generated code uses it, as here:
   *
   * <pre>
   * private record ChargeCall(InPort&lt;Battery&gt; battery)
   *     implements Call.Blocking&lt;Boolean&gt; {
   * </pre>
   *
   * @param <R> the type of the result
   */
  public interface Blocking<R> extends Background<R> {
    /** Reads the ports, on the ticking thread, and gives the call to make with their values. */
    Task<R> prepare(Frame frame) throws Throwable;
  }

  /**
   * One call of a blocking action, with its arguments already read. It must not use the frame. Only
   * generated code uses it, as here:
   *
   * <pre>
   * private final class ChargeTask implements Call.Task&lt;Boolean&gt; {
   * </pre>
   *
   * @param <R> the type of the result
   */
  @FunctionalInterface
  public interface Task<R> {
    /** {@return the method's result, or null if it has none} */
    @Nullable R call() throws Throwable;
  }
}
