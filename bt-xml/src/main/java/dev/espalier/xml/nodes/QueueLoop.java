package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;

import dev.espalier.Status;
import dev.espalier.internal.model.UnknownValue;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.OutPort;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.Setup;
import dev.espalier.xml.board.Codec;
import dev.espalier.xml.board.Conversions;
import java.util.List;
import java.util.Queue;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Runs its child once for each item, starting one item per tick. A list is copied as the loop
 * starts. A {@link Queue} that is not a list is consumed in place, so that others may feed it.
 *
 * @param parsed the text that the copy was made from, if any
 */
public record QueueLoop(
    Child child,
    InPort<Object> source,
    Codec list,
    Codec item,
    OutPort<Object> value,
    InPort<Status> ifEmpty,
    Variable<List<?>> copy,
    Variable<Object> parsed,
    LongVariable next)
    implements Behavior {

  public static QueueLoop bind(
      Setup setup,
      InPort<Object> source,
      Codec list,
      OutPort<Object> value,
      InPort<Status> ifEmpty) {
    Conversions.prepare();
    var item = new Codec(list.type().item().orElseThrow(), list.literals());
    return new QueueLoop(
        setup.child(0),
        source,
        list,
        item,
        value,
        ifEmpty,
        setup.variable(),
        setup.variable(),
        setup.longVariable());
  }

  @Override
  public Status tick(Frame frame, boolean starting) {
    if (source instanceof UnknownValue unknown) {
      // The explorer tries both another item and none.
      return child.status(frame) != RUNNING && unknown.guess(2) == 0
          ? ifEmpty.get(frame)
          : tickChild(frame);
    }
    if (starting) {
      begin(frame);
    }
    if (child.status(frame) != RUNNING) {
      Object popped = pop(frame);
      if (popped == null) {
        return ifEmpty.get(frame);
      }
      boolean asItIs = popped instanceof Number && item.raw() != String.class;
      value.set(frame, asItIs ? popped : item.convert(popped));
    }
    return tickChild(frame);
  }

  private Status tickChild(Frame frame) {
    return child.tick(frame) == FAILURE ? FAILURE : RUNNING;
  }

  private void begin(Frame frame) {
    next.set(frame, 0);
    Object given = source.get(frame);
    List<?> last = copy.get(frame);
    if (given instanceof Queue<?> && !(given instanceof List<?>)) {
      copy.set(frame, null);
    } else if (given instanceof List<?> items) {
      if (last == null || !holdsTheSame(last, items)) {
        copy.set(frame, List.copyOf(items));
        parsed.set(frame, null);
      }
    } else if (last == null || !given.equals(parsed.get(frame))) {
      copy.set(frame, (List<?>) list.convert(given));
      parsed.set(frame, given);
    }
  }

  /**
   * Whether the last copy can be reused, so that a loop over an unchanged list need not allocate.
   */
  private static boolean holdsTheSame(List<?> copied, List<?> items) {
    boolean same = items instanceof RandomAccess && copied.size() == items.size();
    for (int i = 0; same && i < copied.size(); i++) {
      same = copied.get(i).equals(items.get(i));
    }
    return same;
  }

  private @Nullable Object pop(Frame frame) {
    List<?> taken = copy.get(frame);
    if (taken == null) {
      return source.get(frame) instanceof Queue<?> shared ? shared.poll() : null;
    }
    int index = (int) next.get(frame);
    if (index == taken.size()) {
      return null;
    }
    next.set(frame, index + 1L);
    return taken.get(index);
  }
}
