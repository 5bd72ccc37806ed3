package dev.espalier.spi;

import dev.espalier.Activity;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Hooks;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * How a generated node calls the user's method. Generated code implements one of the nested
 * interfaces, as a record of its ports; the runtime decides when each method is called.
 */
public final class Call {
  // Not their supertype: a call would inherit these names, which would hide a user's own Task.
  private Call() {}

  /** A condition. */
  public interface Condition {
    /** {@return the answer} */
    boolean test(Frame frame) throws Throwable;
  }

  /** Any action, with its hooks. */
  public interface Action extends Hooks {}

  /** An action that does its work in calls on the ticking thread. */
  public interface Direct extends Action {
    /** {@return the status on the first tick} */
    Status start(Frame frame) throws Throwable;

    /** {@return the status on each later tick; by default, that of another {@link #start}} */
    default Status poll(Frame frame) throws Throwable {
      return start(frame);
    }
  }

  /** An action that returns an activity. */
  public interface Delegating extends Action {
    /** {@return the activity of one run} */
    @Nullable Activity start(Frame frame) throws Throwable;
  }

  /**
   * An action whose result comes later.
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
   * An action that returns a stage.
   *
   * @param <R> the type of the result
   */
  public interface Staged<R> extends Background<R> {
    /** {@return the stage of one run} */
    @Nullable CompletionStage<? extends R> start(Frame frame) throws Throwable;
  }

  /**
   * An action that returns a plain future.
   *
   * @param <R> the type of the result
   */
  public interface Promised<R> extends Background<R> {
    /** {@return the future of one run} */
    @Nullable Future<? extends R> start(Frame frame) throws Throwable;
  }

  /**
   * An action that runs on the tree's executor.
   *
   * @param <R> the type of the result
   */
  public interface Blocking<R> extends Background<R> {
    /** Reads the ports, on the ticking thread, and gives the call to make with their values. */
    Task<R> prepare(Frame frame) throws Throwable;
  }

  /**
   * A blocking call. It must not use the frame.
   *
   * @param <R> the type of the result
   */
  @FunctionalInterface
  public interface Task<R> {
    /** {@return the method's result, or null if it has none} */
    @Nullable R call() throws Throwable;
  }
}
