package dev.espalier.internal.save;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Program;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Schema.Array;
import dev.espalier.internal.state.Schema.Content;
import dev.espalier.internal.state.Schema.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A program's nodes as a snapshot numbers them, and its schema's slots by their owners. */
final class Inventory {
  final Skeleton skeleton;
  final List<Site> sites = new ArrayList<>();
  final List<Slot> generator = new ArrayList<>();
  final List<Slot> inboxes = new ArrayList<>();

  /** The flags and numbers of actions' runs, among which is who had each actuator last. */
  final List<Slot> actuators = new ArrayList<>();

  private final int[] nodeOfSite;
  private final Map<Object, List<Slot>> byOwner = new HashMap<>();

  Inventory(Program program) {
    Layout layout = program.layout;
    nodeOfSite = new int[layout.sites.length];
    List<Skeleton.Part> parts = new ArrayList<>();
    for (Site site : layout.sites) {
      Plan plan = site.plan;
      int parent = site.parent == null ? Skeleton.NO_PARENT : nodeOf(site.parent);
      nodeOfSite[site.id] = plan.has(Trait.GROUP) ? parent : parts.size();
      if (!plan.has(Trait.GROUP)) {
        sites.add(site);
        parts.add(
            new Skeleton.Part(
                parent,
                plan.kind().name(),
                plan.name(),
                plan.has(Trait.WRAPPER),
                Hashes.ofPorts(plan)));
      }
    }
    skeleton = new Skeleton(parts);
    for (Slot slot : program.schema.slots()) {
      if (!isAboutAChild(slot, program)) {
        add(slot);
      }
    }
  }

  /**
   * A chain's place and a decider are stored apart, as an edit elsewhere may add or remove them.
   */
  private static boolean isAboutAChild(Slot slot, Program program) {
    return slot.array() == Array.NUMBERS
        && slot.owner() instanceof Site site
        && (slot.index() == program.schema.deciderOf(site)
            || (program.layout.isTall && slot.index() == site.id));
  }

  private void add(Slot slot) {
    switch (slot.content()) {
      case CACHE, GIVEN -> {}
      case GENERATOR -> generator.add(slot);
      case INBOX -> inboxes.add(slot);
      case JOB -> {
        if (slot.array() != Array.REFERENCES) {
          actuators.add(slot);
        }
      }
      default ->
          byOwner
              .computeIfAbsent(
                  slot.owner() instanceof KeySpec<?> key ? key.id() : slot.owner(),
                  unused -> new ArrayList<>(2))
              .add(slot);
    }
  }

  /** Gives a site's node, or for a group its chain's. */
  int nodeOf(Site site) {
    return nodeOfSite[site.id];
  }

  List<Slot> slotsOf(Site site) {
    return byOwner.getOrDefault(site, List.of());
  }

  List<Slot> slotsOf(Site site, Array array) {
    return select(slotsOf(site), slot -> slot.array() == array);
  }

  /** Gives the numbers that a key with a storage of its own has. Other keys are only a value. */
  List<Slot> numbersOf(KeySpec<?> key, Content content) {
    return select(
        key.storage() == null ? List.of() : byOwner.getOrDefault(key.id(), List.of()),
        slot -> slot.array() == Array.NUMBERS && slot.content() == content);
  }

  private static List<Slot> select(List<Slot> slots, Predicate<Slot> wanted) {
    return slots.isEmpty() ? slots : slots.stream().filter(wanted).toList();
  }

  long layoutOfActuators() {
    long hash = 0;
    for (Slot slot : actuators) {
      hash =
          Hashes.join(
              Hashes.join(hash, slot.array() == Array.BYTES ? 0 : 1), ((Site) slot.owner()).id);
    }
    return hash;
  }

  static List<Long> read(Run run, List<Slot> slots) {
    return slots.isEmpty() ? List.of() : slots.stream().map(slot -> read(run, slot)).toList();
  }

  static long read(Run run, Slot slot) {
    return slot.array() == Array.BYTES ? run.state[slot.index()] : run.numbers[slot.index()];
  }

  /** Gives false, and writes nothing, unless there is one number for each slot. */
  static boolean write(Run run, List<Slot> slots, List<Long> numbers) {
    for (int i = 0; i < slots.size() && slots.size() == numbers.size(); i++) {
      if (slots.get(i).array() == Array.BYTES) {
        run.state[slots.get(i).index()] = numbers.get(i).byteValue();
      } else {
        run.numbers[slots.get(i).index()] = numbers.get(i);
      }
    }
    return slots.size() == numbers.size();
  }
}
