package dev.espalier.internal.jit;

import dev.espalier.internal.run.Program.Root;
import dev.espalier.internal.run.Run;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Shares the ticks between a program's plain and specialised forms until the new one is faster.
 *
 * <p>New classes start in the interpreter, tens of times slower than the compiled code that they
 * replace, and get faster only by being run. So the new form gets short turns, and after each the
 * old one gets about as much time. The counters are not synchronised: a race only shifts a turn.
 */
final class Handover extends Root {
  static final int TURN = 32;
  static final int WINS_NEEDED = 8;

  /** By then the new form is warm, and only noise can have kept it from winning. */
  static final int MAX_TURNS = 4_000;

  private static final int MAX_PLAIN_TURNS = 1_000;

  private final Root plain;
  private final Root specialised;
  private final Consumer<Root> winner;
  private final LongSupplier clock;
  private boolean trying;
  private int ticksLeft = TURN;
  private int plainTurns = 1;
  private long plainNanosPerTurn;
  private long turnStarted;
  private int wins;
  private int turns;

  Handover(Root plain, Root specialised, Consumer<Root> winner, LongSupplier clock) {
    this.plain = plain;
    this.specialised = specialised;
    this.winner = winner;
    this.clock = clock;
    turnStarted = clock.getAsLong();
  }

  @Override
  public int tick(Run run) {
    if (--ticksLeft < 0) {
      changeSides();
    }
    return (trying ? specialised : plain).tick(run);
  }

  private void changeSides() {
    long now = clock.getAsLong();
    long nanos = now - turnStarted;
    turnStarted = now;
    if (trying) {
      judge(nanos);
    } else {
      plainNanosPerTurn = nanos / plainTurns;
    }
    trying = !trying;
    ticksLeft = (trying ? TURN : TURN * plainTurns) - 1;
  }

  private void judge(long nanos) {
    long slowdown = nanos / Math.max(1, plainNanosPerTurn);
    plainTurns = (int) Math.max(1, Math.min(slowdown, MAX_PLAIN_TURNS));
    wins = nanos <= plainNanosPerTurn ? wins + 1 : 0;
    if (wins >= WINS_NEEDED || ++turns >= MAX_TURNS) {
      winner.accept(specialised);
    }
  }
}
