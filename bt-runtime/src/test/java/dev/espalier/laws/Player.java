package dev.espalier.laws;

import dev.espalier.Status;
import java.util.List;
import java.util.Map;

/** A tree that a scenario can be played on: the real one, or the reference. */
interface Player {
  /** What a caller can do with a tree. */
  enum Move {
    TICK,
    SETTLE,
    HALT,
    RESET,
    REARM,
    PAUSE,
    RESUME,
    STOP,
    POST,
    CLOSE
  }

  /** The key and the value of {@link Move#POST}. */
  String POSTED_KEY = "key0";

  int POSTED_VALUE = 1000;

  /** Makes a move, and gives a tick's status, "threw", or else nothing. */
  String play(Move move);

  /** Calls {@code requestStop()} from inside one of the tree's nodes, hooks or listeners. */
  void stopFromInside();

  void pauseFromInside();

  boolean isStopped();

  boolean isPaused();

  void letPass(int millis);

  List<Status> statuses();

  Map<String, ?> values();
}
