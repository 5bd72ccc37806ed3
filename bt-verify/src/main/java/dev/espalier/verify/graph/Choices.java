package dev.espalier.verify.graph;

import dev.espalier.internal.state.Fault;
import java.util.Arrays;

/**
 * The picks that make one path through the tree's ticks. A path is tried by running the engine
 * again: picks that are recorded are repeated, and each further one takes the first way.
 */
public final class Choices {
  /** No tree that is meant to end its tick comes near this. */
  private static final int MOST_ON_ONE_PATH = 1_000_000;

  private int[] picks = new int[64];
  private int[] ways = new int[64];
  private int size;
  private int fixed;
  private int position;
  private boolean coasting;
  private int coasted;

  /** Begins with picks that are not to be varied. */
  public void begin(int[] prefix) {
    ensure(prefix.length);
    System.arraycopy(prefix, 0, picks, 0, prefix.length);
    size = prefix.length;
    fixed = size;
    rewind();
  }

  public int choose(int among) {
    if (among == 1) {
      return 0;
    }
    if (coasting) {
      refuseEndlessTick(coasted++);
      return 0;
    }
    if (position == size) {
      refuseEndlessTick(size);
      ensure(size + 1);
      picks[size] = 0;
      ways[size++] = among;
    } else if (position < fixed ? picks[position] >= among : ways[position] != among) {
      throw Fault.unexpected(
          new IllegalStateException(
              "the same answers led it another way this time. A custom node must keep its state in its variables."));
    }
    return picks[position++];
  }

  private static void refuseEndlessTick(int asked) {
    if (asked > MOST_ON_ONE_PATH) {
      throw Fault.unexpected(new IllegalStateException("a tick may never end"));
    }
  }

  /** Takes the first way from here on, and records nothing, as the rest of this path is known. */
  public void coast() {
    coasting = true;
    coasted = 0;
  }

  public boolean isCoasting() {
    return coasting;
  }

  /** Says whether all the recorded picks have been repeated, so that what follows is new. */
  public boolean isAhead() {
    return position == size && !coasting;
  }

  public int position() {
    return position;
  }

  public int[] since(int from) {
    return Arrays.copyOfRange(picks, from, position);
  }

  /** Moves on to the next path, if one is left. It differs from this one in its last pick. */
  public boolean advance() {
    while (size > fixed && picks[size - 1] == ways[size - 1] - 1) {
      size--;
    }
    if (size == fixed) {
      return false;
    }
    picks[size - 1]++;
    rewind();
    return true;
  }

  /** Counts the recorded picks. */
  public int size() {
    return size;
  }

  private void rewind() {
    position = 0;
    coasting = false;
  }

  private void ensure(int length) {
    if (length > picks.length) {
      picks = Arrays.copyOf(picks, 2 * length);
      ways = Arrays.copyOf(ways, 2 * length);
    }
  }
}
