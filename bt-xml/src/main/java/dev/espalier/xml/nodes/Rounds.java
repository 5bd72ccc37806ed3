package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;

/**
 * {@code Repeat} and {@code RetryUntilSuccessful}. A round that took one tick yields; after a
 * longer one, the next begins at once. A limit of -1 is no limit.
 *
 * @param again the child's status that asks for another round; also the result when none is left
 * @param counts false if there is never a limit, so that an endless loop's state does not grow
 */
public record Rounds(
    Child child, Status again, InPort<Integer> limit, boolean counts, LongVariable done)
    implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    if (starting) {
      done.set(frame, 0);
    }
    int rounds = limit.getInt(frame);
    while (hasMore(rounds, frame)) {
      boolean fresh = child.status(frame) != RUNNING;
      Status status = child.tick(frame);
      if (status != again) {
        return status;
      }
      done.set(frame, counts ? done.get(frame) + 1 : 0);
      rounds = again == FAILURE ? limit.getInt(frame) : rounds;
      if (fresh && hasMore(rounds, frame)) {
        frame.wake();
        return RUNNING;
      }
    }
    return again;
  }

  private boolean hasMore(int rounds, Frame frame) {
    return rounds == -1 || done.get(frame) < rounds;
  }
}
