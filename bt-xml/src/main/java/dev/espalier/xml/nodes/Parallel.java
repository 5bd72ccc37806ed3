package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.xml.literal.BadValue;
import java.util.List;

/**
 * Ticks its unfinished children in order, and decides after each, even if some are not yet ticked.
 */
public record Parallel(
    List<Child> children, InPort<Integer> successCount, InPort<Integer> failureCount)
    implements Behavior {

  /** A negative threshold counts back from the number of children, so that -1 means all. */
  public static int threshold(int given, int children) {
    if (given > children) {
      throw new BadValue(given + " is more than its " + children + " children can reach");
    }
    return given < 0 ? Math.max(children + given + 1, 0) : given;
  }

  static int count(List<Child> children, Status status, Frame frame) {
    int count = 0;
    for (int i = 0; i < children.size(); i++) {
      count += children.get(i).status(frame) == status ? 1 : 0;
    }
    return count;
  }

  static boolean isDone(Child child, Frame frame) {
    Status status = child.status(frame);
    return status == SUCCESS || status == FAILURE;
  }

  @Override
  public Status tick(Frame frame, boolean starting) {
    int size = children.size();
    int asked = successCount.getInt(frame);
    int needed = threshold(asked, size);
    int fatal = threshold(failureCount.getInt(frame), size);
    int successes = count(children, SUCCESS, frame);
    int failures = count(children, FAILURE, frame);
    int skips = 0;
    for (int i = 0; i < size; i++) {
      if (!isDone(children.get(i), frame)) {
        Status status = children.get(i).tick(frame);
        successes += status == SUCCESS ? 1 : 0;
        failures += status == FAILURE ? 1 : 0;
        skips += status == SKIPPED ? 1 : 0;
      }
      if (successes + (asked < 0 ? skips : 0) >= needed) {
        return SUCCESS;
      }
      if (size - failures < needed || failures == fatal) {
        return FAILURE;
      }
    }
    return skips == size ? SKIPPED : RUNNING;
  }

  /** Runs every child to its end, then fails if enough of them failed. */
  public record ParallelAll(List<Child> children, InPort<Integer> maxFailures) implements Behavior {
    @Override
    public Status tick(Frame frame, boolean starting) {
      int fatal = threshold(maxFailures.getInt(frame), children.size());
      for (int i = 0; i < children.size(); i++) {
        if (!isDone(children.get(i), frame)) {
          children.get(i).tick(frame);
        }
      }
      if (count(children, RUNNING, frame) > 0) {
        return RUNNING;
      }
      if (count(children, SKIPPED, frame) == children.size()) {
        return SKIPPED;
      }
      return count(children, FAILURE, frame) >= fatal ? FAILURE : SUCCESS;
    }
  }
}
