package dev.espalier.engine;

import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The code of a tree and the shape of its state, shared by all of its instances. */
public final class Program {
  final Layout layout;
  final Slots slots;
  final Map<Object, Entry> entries;
  final Step.@Nullable Haltable[] haltables;
  final @Nullable Subject[] subjects;
  final WarmUp warmUp;

  /** Read and replaced without a lock: steps are immutable, and every form works on one state. */
  Step root;

  private final boolean observed;
  private final Function<Plan, Logic> logicOf;

  /**
   * Assembles a program.
   *
   * @param observed whether it reports events; if not, it holds no trace of them
   * @param logicOf gives each node its logic, which a test may replace
   */
  public Program(Layout layout, boolean observed, Function<Plan, Logic> logicOf) {
    this.layout = layout;
    this.observed = observed;
    this.logicOf = logicOf;
    Assembler assembler = new Assembler(layout, observed, null);
    warmUp = new WarmUp(this, assembler.assemble(logicOf));
    root = warmUp;
    slots = assembler.slots;
    entries = assembler.entries;
    haltables = assembler.haltables;
    subjects = assembler.subjects;
  }

  /** Switches every instance to code that is made for this one tree. */
  public void specialise() {
    Assembler assembler = new Assembler(layout, observed, new Specialiser());
    Step specialised = assembler.assemble(logicOf);
    // A custom node that asks for other variables the second time would corrupt the state.
    if (assembler.slots.hasShapeOf(slots)) {
      root = specialised;
    }
  }
}
