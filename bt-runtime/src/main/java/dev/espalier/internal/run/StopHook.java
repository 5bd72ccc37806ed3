package dev.espalier.internal.run;

import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Interrupts;
import dev.espalier.internal.state.Reserve;

/** The user's code that stops something: a hook, a clean-up, or the cancelling of a job. */
@FunctionalInterface
public interface StopHook {
  void stop(Run run) throws Throwable;

  /**
   * Runs a hook so that it can work: with the interrupt flag clear, since I/O fails while that is
   * set, and once more if an interrupt or a full heap kept it from finishing.
   *
   * @throws Fault with what the hook threw
   */
  static void run(StopHook hook, Run run) {
    boolean nested = run.inStopHook;
    run.inStopHook = true;
    boolean interrupted = Thread.interrupted();
    try {
      try {
        hook.stop(run);
      } catch (Throwable thrown) {
        Reserve.lend();
        boolean byInterrupt = Interrupts.areBehind(thrown);
        if (thrown instanceof Fault || !(byInterrupt || thrown instanceof OutOfMemoryError)) {
          throw thrown;
        }
        interrupted |= Thread.interrupted() || byInterrupt;
        hook.stop(run);
      }
    } catch (Throwable thrown) {
      throw thrown instanceof Fault fault ? fault : Fault.unexpected(thrown);
    } finally {
      run.inStopHook = nested;
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
