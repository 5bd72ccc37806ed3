package dev.espalier.internal.run;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.HALTED;

import dev.espalier.internal.model.Layout;

/** The index of the last child that a chain ticked, which it keeps above its status. */
public final class Cursor {
  public static final int SHIFT = 4;
  public static final int BITS = (Layout.CHAIN_WIDTH - 1) << SHIFT;

  private Cursor() {}

  public static int of(Run run, int chain) {
    return run.program.layout.isTall
        ? (int) run.numbers[chain]
        : (run.state[chain] & BITS) >> SHIFT;
  }

  public static void store(Run run, int chain, int index, int state) {
    boolean tall = run.program.layout.isTall;
    if (tall) {
      run.numbers[chain] = index;
    }
    run.settle(chain, tall ? state : index << SHIFT | state);
  }

  /** Gives what a chain stores after a tick in which it halted a child. */
  public static int afterHalting(int state) {
    return (state & FAILURE) == 0 ? state : state | HALTED;
  }
}
