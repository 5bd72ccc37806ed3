package dev.espalier.spi;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Deadline;
import dev.espalier.ports.DoubleVariable;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a {@link CustomNode} its children, its ports and its variables, as it is built. Do not keep
 * it.
 *
 * <pre>{@code
 * CustomNode.decorator("atMost50Ticks", drive.explore())
 *     .build(setup -> {
 *       Child child = setup.child(0);
 *       LongVariable ticks = setup.longVariable();
 *       return (frame, starting) -> {
 *         ticks.set(frame, starting ? 1 : ticks.get(frame) + 1);
 *         return ticks.get(frame) > 50 ? FAILURE : child.tick(frame);
 *       };
 *     })
 * }</pre>
 *
 * <p>Each tree has its own copy of a variable, which starts as zero or null, keeps its value over a
 * halt, and is cleared by {@code reset()}.
 */
public final class Setup {
  private final Assembly assembly;

  private record Real(LongVariable bits) implements DoubleVariable {
    @Override
    public double get(Frame frame) {
      return Double.longBitsToDouble(bits.get(frame));
    }

    @Override
    public void set(Frame frame, double value) {
      bits.set(frame, Double.doubleToRawLongBits(value));
    }
  }

  Setup(Assembly assembly) {
    this.assembly = assembly;
  }

  /** {@return the child at this index} */
  public Child child(int index) {
    return handle(assembly.child(index));
  }

  /** {@return all children, in order} */
  public List<Child> children() {
    List<Child> all = new ArrayList<>();
    for (Branch child : assembly.children()) {
      all.add(handle(child));
    }
    return List.copyOf(all);
  }

  private Child handle(Branch child) {
    int index = assembly.assembler.layout.sites[child.id()].index;
    return new ChildHandle(child.id(), index, child.step(), assembly.decider());
  }

  /** {@return the port of an input that the node declared} */
  public <T> InPort<T> input(Input<T> input) {
    return assembly.input(portOf(input));
  }

  /** {@return the storage of a key that the node declared, to read or write as it declared} */
  public <T> Cell<T> cell(Key<T> key) {
    return assembly.cell(portOf(key));
  }

  /** {@return a new variable for a count, a time or a flag} */
  public LongVariable longVariable() {
    return slots().longVariable();
  }

  /** {@return a new variable for a measurement} */
  public DoubleVariable doubleVariable() {
    return new Real(longVariable());
  }

  /** {@return a new variable for an object} */
  public <T> Variable<T> variable() {
    return slots().variable();
  }

  /** {@return a new timer} */
  public Deadline deadline() {
    return assembly.deadline();
  }

  private Schema.Slots slots() {
    return assembly.plan().has(Trait.FORGETFUL) ? assembly.progress() : assembly.slots();
  }

  @SuppressWarnings("ReferenceEquality")
  private String portOf(Input<?> input) {
    Source<?> source = Bridge.api().source(input);
    // It is nearly always the very same object, and a record's first equals is slow.
    for (PortUse port : assembly.plan().ports()) {
      if (port.source() == source) {
        return port.name();
      }
    }
    for (PortUse port : assembly.plan().ports()) {
      if (port.source().equals(source)) {
        return port.name();
      }
    }
    throw new IllegalArgumentException(
        assembly.plan().name()
            + " uses "
            + input
            + " without declaring it. Declare it with reads(...) or writes(...), so that the wiring check knows.");
  }
}
