package dev.espalier.internal.trace;

import dev.espalier.Key;
import dev.espalier.debug.Mark;

/** Hears what changes in a run, on the thread that ticks it. Nodes are given by their numbers. */
public interface Follower {
  /** The cause is empty unless an exception made the node fail. */
  void changed(int node, Mark mark, String cause);

  /** Hears what a running node waits for, or nothing if it has now started its work. */
  void waits(int node, String awaited);

  /**
   * Hears of each write of a key, even of the value that it had.
   *
   * @param index the key's place in {@link Trace#keys}
   * @param value is used again for the next event
   */
  void written(int index, Key<?> key, Sample value, KeyWriter writer);

  /** Also hears all that comes into the run, in order, which is what a replay needs. */
  interface OfInputs extends Follower {
    void tickStarted(boolean settling);

    /** Comes after this many more answers that were as expected. */
    void tickEnded(int asExpected);

    /** Hears of so many answers, each the same as the latest at its place in a tick. */
    void answeredAsExpected(int count);

    /** Hears any other answer, as {@link Answer#of} packs it. */
    void answered(int answer);

    /** Comes before each {@link Answer#CAUSED}. */
    void failsWith(int node, Class<?> cause);

    /** Comes before each {@link Answer#READ}. */
    void supplied(int node, int port, Sample value);

    /** Hears that a node takes an actuator from another, before it starts or once it has. */
    void evicts(int taker, int holder, boolean started);

    void threw(int node, Thrown thrown);

    void moving(Move move);
  }
}
