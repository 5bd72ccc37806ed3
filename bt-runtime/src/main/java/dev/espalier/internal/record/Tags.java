package dev.espalier.internal.record;

import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import java.util.List;

/** An event begins with one number: its tag in the low four bits, and its subject above them. */
final class Tags {
  static final int BITS = 4;
  static final int TICK = 1;
  static final int BETWEEN = 2;
  static final int NEW_KEY = 3;
  static final int WRITE = 4;
  static final int REWRITE = 5;
  static final int TURN = 6;
  static final int CAUSED_FAILURE = 7;

  /** The tag of the first {@link Mark}. The others follow. */
  static final int MARK = 8;

  static final List<Event.Turn> TURNS = List.of(Event.Turn.values());

  private Tags() {}
}
