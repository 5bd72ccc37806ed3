package dev.espalier.engine;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The code of a tree and the shape of its state, shared by all of its instances. */
public final class Program {
  /** What a program reports. It holds no trace of the rest. */
  public record Events(boolean treeTicks, boolean nodeTicks, boolean keyChanges) {
    public static final Events NONE = new Events(false, false, false);
  }

  /** A larger tree would fill the JVM's code cache with classes of its own. */
  private static final int MAX_SPECIALISED_SITES = 20_000;

  final Layout layout;
  final Slots slots;
  final Map<Object, Entry> entries;
  final Step.@Nullable Haltable[] haltables;
  final @Nullable Subject[] subjects;
  final List<Object> fixedOwners;

  /** The reference slots that only spare a look-up, and that a reset leaves alone. */
  final List<Integer> caches;

  final WarmUp warmUp;

  /** Read and replaced without a lock: steps are immutable, and every form works on one state. */
  Root root;

  private final Events events;
  private final Function<Plan, Logic> logicOf;

  /**
   * Assembles a program.
   *
   * @param events what it reports
   * @param logicOf gives each node its logic, which a test may replace
   */
  public Program(Layout layout, Events events, Function<Plan, Logic> logicOf) {
    this.layout = layout;
    this.events = events;
    this.logicOf = logicOf;
    Assembler assembler = new Assembler(layout, events, null);
    warmUp = new WarmUp(this, assembler.unit(assembler.assemble(logicOf)));
    root = layout.sites.length <= MAX_SPECIALISED_SITES && !layout.isTall ? warmUp : warmUp.plain;
    slots = assembler.slots;
    entries = assembler.entries;
    haltables = assembler.haltables;
    subjects = assembler.subjects;
    fixedOwners = List.copyOf(assembler.fixedOwners);
    caches = List.copyOf(assembler.lastOwnerSlots.values());
    Reserve.refill();
  }

  /** Switches every instance, at once, to code that is made for this one tree. */
  public void specialise() {
    root = specialisedRoot();
  }

  /** Does the same by degrees. */
  void startHandover() {
    root = new Handover(warmUp.plain, specialisedRoot(), winner -> root = winner, System::nanoTime);
  }

  private Root specialisedRoot() {
    Assembler assembler = new Assembler(layout, events, new Specialiser());
    Root specialised = assembler.unit(assembler.assemble(logicOf));
    // A custom node that asks for other variables the second time would corrupt the state.
    return assembler.slots.hasShapeOf(slots) ? specialised : warmUp.plain;
  }
}
