package dev.espalier.internal.record;

import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import dev.espalier.internal.trace.KeyWriter;
import dev.espalier.internal.trace.Move;
import dev.espalier.internal.trace.Thrown;
import java.util.List;

/** An event begins with one number: its tag in the low four bits, and its subject above them. */
public final class Tags {
  static final int BITS = 4;
  public static final int ANSWER = 0;
  public static final int TICK = 1;
  public static final int BETWEEN = 2;
  public static final int NEW_KEY = 3;
  public static final int WRITE = 4;
  public static final int REWRITE = 5;
  public static final int TURN = 6;
  public static final int CAUSED_FAILURE = 7;

  /** The tag of the first {@link Mark}. The others follow. */
  public static final int MARK = 8;

  public static final int WAITS = 14;

  /** Says that the low bits of the subject go on with the tag, and give one of those below. */
  static final int LONG = 15;

  static final int MORE_BITS = 3;
  public static final int TICK_END = 16;
  public static final int AS_EXPECTED = 17;
  public static final int CAUSE = 18;
  public static final int SUPPLIED = 19;
  public static final int EVICTS = 20;
  public static final int THREW = 21;
  public static final int MOVE = 22;
  public static final int GIVEN = 23;

  static final List<Mark> MARKS = List.of(Mark.values());
  static final List<Event.Turn> TURNS = List.of(Event.Turn.values());
  public static final List<Move> MOVES = List.of(Move.values());
  public static final List<Thrown> THROWS = List.of(Thrown.values());

  public static final List<KeyWriter> WRITERS = List.of(KeyWriter.values());

  private Tags() {}

  static long head(int tag, long subject) {
    return tag < LONG
        ? subject << BITS | tag
        : (subject << MORE_BITS | (tag - TICK_END)) << BITS | LONG;
  }
}
