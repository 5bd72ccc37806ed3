package dev.espalier.verify;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;

import dev.espalier.NodeInfo;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Scratch;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Loop;
import dev.espalier.internal.nodes.Nav2Recovery;
import dev.espalier.internal.nodes.Nav2RoundRobin;
import dev.espalier.internal.nodes.PipelineSequence;
import dev.espalier.internal.nodes.Recovery;
import dev.espalier.internal.nodes.ResumingSequence;
import dev.espalier.internal.nodes.RoundRobin;
import dev.espalier.internal.run.CleanUp;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.run.Waits;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Schema;
import dev.espalier.internal.state.Schema.Content;
import dev.espalier.internal.state.StandInException;
import dev.espalier.verify.graph.Bytes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes down the part of a run's state that its future can depend on, exactly and not as a hash.
 * Two states with one fingerprint are one to the search.
 *
 * <p>The schema says what each slot is for. Of the statuses, only those that a running parent will
 * read count; the others are there for {@code explain()}.
 */
final class Fingerprint {
  private static final Schema.Slot[] NO_SLOTS = {};

  private final Guesses guesses;
  private final Run run;
  private final Site[] sites;

  /** Keys that decisions depend on, and what nodes remember between their runs. */
  private final Schema.Slot[] memory;

  /** By slot of that memory: how much of its value matters. */
  private final LongUnaryOperator[] live;

  /** By site: whether it makes no difference if it is running. */
  private final boolean[] unnoticed;

  /** By site: what it counts in a run. */
  private final Schema.Slot[][] progress;

  /** By site: what else it can read. */
  private final Schema.Slot[][] inView;

  private final Schema.Slot[][] deadlines;
  private final Schema.Slot[] allDeadlines;

  /** The custom nodes that go on where they were after some results. */
  private final Site[] outlasting;

  /** By site, the child that leads to the node about to be ticked, or -1. */
  private final int[] towards;

  private final int[] readOfChildren;

  private final Map<Object, Integer> numbered = new HashMap<>();
  private final Bytes out = new Bytes();
  private final BitSet stopping = new BitSet();
  private boolean anyWaits;

  Fingerprint(Guesses guesses, Run run) {
    this.guesses = guesses;
    this.run = run;
    sites = run.program.layout.sites;
    List<Schema.Slot> all = run.program.schema.slots();
    Map<Object, List<Schema.Slot>> byOwner =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    slot -> slot.owner() instanceof KeySpec<?> key ? key.id() : slot.owner()));
    memory = all.stream().filter(this::isMemory).toArray(Schema.Slot[]::new);
    allDeadlines = with(Content.DEADLINE, all);
    progress = new Schema.Slot[sites.length][];
    deadlines = new Schema.Slot[sites.length][];
    inView = new Schema.Slot[sites.length][];
    for (Site site : sites) {
      List<Schema.Slot> own = byOwner.getOrDefault(site, List.of());
      progress[site.id] = with(Content.PROGRESS, own);
      deadlines[site.id] = with(Content.DEADLINE, own);
      Stream<Schema.Slot> ofKeys =
          site.plan.ports().stream()
              .map(port -> port.source().key())
              .filter(Objects::nonNull)
              .flatMap(key -> byOwner.getOrDefault(key.id(), List.of()).stream());
      inView[site.id] =
          site.plan.has(Trait.RANKED)
              ? with(Content.CACHE, own)
              : Stream.concat(own.stream(), ofKeys)
                  .filter(this::isMemory)
                  .distinct()
                  .toArray(Schema.Slot[]::new);
    }
    outlasting =
        Arrays.stream(sites).filter(site -> Codes.outlastedBy(site.plan) != 0).toArray(Site[]::new);
    readOfChildren = Arrays.stream(sites).mapToInt(site -> readOfChildren(site.plan)).toArray();
    towards = new int[sites.length];
    Arrays.fill(towards, -1);
    LiveMemory liveMemory = new LiveMemory(guesses, run, site -> towards[site.id]);
    live = Arrays.stream(memory).map(liveMemory::of).toArray(LongUnaryOperator[]::new);
    unnoticed = new boolean[sites.length];
    for (Site site : sites) {
      unnoticed[site.id] =
          guesses.knowledge.runsUnnoticed(site) && !guesses.watch.noticesRunOf(site.face());
    }
  }

  private static Schema.Slot[] with(Content content, List<Schema.Slot> slots) {
    return slots.isEmpty()
        ? NO_SLOTS
        : slots.stream().filter(slot -> slot.content() == content).toArray(Schema.Slot[]::new);
  }

  private boolean isMemory(Schema.Slot slot) {
    return (slot.content() == Content.DATA || slot.content() == Content.WRITE_COUNT)
        && (!(slot.owner() instanceof KeySpec<?> key) || guesses.knowledge.isDecisive(key));
  }

  private boolean goesOn(Site site) {
    return (run.state[site.id] & (RUNNING | Codes.outlastedBy(site.plan))) != 0;
  }

  /**
   * Gives the fingerprint, which is good until the next one, between two ticks or as a node is
   * about to be ticked.
   */
  Bytes of(@Nullable Site next) {
    out.cutTo(0);
    anyWaits = false;
    out.add(next == null ? 0 : next.id + 1);
    mark(next, true);
    addIfActive(sites[0]);
    addOutlasting();
    addWhatHaltsLeft();
    out.add(0);
    for (int i = 0; i < memory.length; i++) {
      long held = valueOf(memory[i]);
      long value = held == 0 ? 0 : live[i].applyAsLong(held);
      if (value != 0) {
        out.add(i + 1);
        out.add(value);
      }
    }
    mark(next, false);
    out.add(0);
    addAll(guesses.watch.flags);
    if (next != null) {
      out.addAll(guesses.trail.seen);
    }
    return out;
  }

  private void addAll(BitSet bits) {
    for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
      out.add(bit + 1L);
    }
    out.add(0);
  }

  /** Says whether a node was waiting when the last fingerprint was taken. */
  boolean sawWait() {
    return anyWaits;
  }

  private void mark(@Nullable Site next, boolean on) {
    for (Site site = next; site != null && site.parent != null; site = site.parent) {
      towards[site.parent.id] = on ? site.index : -1;
    }
  }

  private boolean isActive(Site site) {
    return run.isRunning(site.id) || towards[site.id] >= 0;
  }

  private void addIfActive(Site site) {
    if (!isActive(site) || unnoticed[site.id]) {
      return;
    }
    out.add(site.id + 1);
    out.add(run.isRunning(site.id) ? run.state[site.id] & 0xff : 0);
    addValues(progress[site.id], out);
    addValues(deadlines[site.id], out);
    addWait(site);
    if (site.plan.has(Trait.CHAIN)) {
      addChainsPast(site);
    } else {
      addResultsOfChildren(site);
    }
    for (Site child : site.children) {
      addIfActive(child);
    }
  }

  /** A chain looks back only to see whether all were skipped, and for the cause of its failure. */
  private void addChainsPast(Site chain) {
    int place =
        towards[chain.id] >= 0
            ? towards[chain.id]
            : chain.plan.has(Trait.REACTIVE) ? 0 : Cursor.of(run, chain.id);
    int last = place - 1;
    while (last >= 0 && run.statusOf(chain.children[last].id) == SKIPPED) {
      last--;
    }
    out.add(last < 0 ? 0 : 1 + causeOf(chain.children[last]));
  }

  private void addResultsOfChildren(Site parent) {
    boolean startsAfresh =
        !run.isRunning(parent.id) && parent.plan.role() == NodeInfo.Role.DECORATOR;
    for (Site child : parent.children) {
      boolean stale = startsAfresh || child.index == towards[parent.id];
      out.add(stale ? 0 : (run.state[child.id] & readOfChildren[parent.id]) + 16L * causeOf(child));
    }
  }

  /** Gives the bits of its children's statuses that a parent may look back at. */
  private static int readOfChildren(Plan parent) {
    Kind kind = parent.kind();
    boolean keepsItsPlace =
        kind instanceof Loop
            || List.of(
                    PipelineSequence.KIND,
                    Recovery.KIND,
                    ResumingSequence.KIND,
                    RoundRobin.KIND,
                    Nav2Recovery.KIND,
                    Nav2RoundRobin.KIND)
                .contains(kind);
    return keepsItsPlace ? SKIPPED : Codes.STATUS_BITS;
  }

  /** Tells apart a result that is no failure, a plain failure, and each class of cause. */
  private int causeOf(Site site) {
    return guesses.knowledge.causesMatter && run.statusOf(site.id) == FAILURE
        ? 1 + numberOfCause(Inspection.causeBehind(run, site))
        : 0;
  }

  private int numberOfCause(@Nullable Throwable cause) {
    return cause == null
        ? 0
        : numberOf(cause instanceof StandInException ? cause : cause.getClass());
  }

  private void addOutlasting() {
    for (Site site : outlasting) {
      if (goesOn(site) && !isActive(site) && !isWipedFirst(site)) {
        out.add(sites.length + site.id + 1L);
        addValues(progress[site.id], out);
        addResultsBelow(site, out);
        // Whether a parent that starts afresh wipes it depends on what lies between them.
        for (Site above = site; above != null && !isActive(above); above = above.parent) {
          out.add(run.statusOf(above.id));
        }
        out.add(RUNNING);
      }
    }
  }

  private boolean isWipedFirst(Site site) {
    Site parent = site.parent;
    return parent != null
        && !isActive(parent)
        && !goesOn(parent)
        && (parent.plan.has(Trait.CUSTOM) || parent.plan.has(Trait.PIPELINED));
  }

  private void addResultsBelow(Site parent, Bytes to) {
    for (Site child : parent.children) {
      to.add(run.statusOf(child.id));
    }
  }

  private void addWait(Site site) {
    Waits.Awaited awaited = Waits.of(run, site.id);
    anyWaits |= awaited != null;
    if (awaited instanceof CleanUp cleanUp) {
      out.add(CleanUps.of(run).contains(cleanUp) ? 1 : 2);
      addCleanUp(cleanUp);
    } else if (awaited instanceof Straggler stop) {
      out.add(stop.isStraggling() ? 3 : 4);
      out.add(stop.site().id);
    } else {
      out.add(0);
    }
  }

  private void addCleanUp(CleanUp cleanUp) {
    out.add(2L * cleanUp.owner.id + (cleanUp.heeded ? 1 : 0));
    out.add(numberOfCause(cleanUp.failure));
  }

  private void addWhatHaltsLeft() {
    out.add(0);
    // An urgent action can be halted again and again while it stops. One stop does all that many
    // do.
    for (Straggler stop : run.mailbox().stops()) {
      stopping.set(stop.site().id);
    }
    addAll(stopping);
    stopping.clear();
    out.add(CleanUps.justFailed(run).size());
    CleanUps.justFailed(run).forEach(this::addCleanUp);
    out.add(CleanUps.of(run).size());
    for (CleanUp cleanUp : CleanUps.of(run)) {
      addCleanUp(cleanUp);
      addValues(deadlines[cleanUp.owner.id], out);
      addIfActive(cleanUp.root);
      out.add(0);
    }
  }

  /**
   * Adds what a parent could copy into a local variable, as it is called or after a child has
   * returned.
   */
  void addView(Site parent, boolean afterChild, Bytes to) {
    addValues(inView[parent.id], to);
    if (afterChild) {
      int running = 0;
      for (Site child : parent.children) {
        running += run.state[child.id] & RUNNING;
      }
      to.add(running);
      addValues(progress[parent.id], to);
    } else if (goesOn(parent)) {
      to.add(1);
      addResultsBelow(parent, to);
      addValues(progress[parent.id], to);
    } else {
      to.add(0);
    }
  }

  /** Has a node's timers count as set a while ago. */
  void ageDeadlines(Site site) {
    age(deadlines[site.id]);
  }

  void ageAllDeadlines() {
    age(allDeadlines);
  }

  private void age(Schema.Slot[] slots) {
    for (Schema.Slot slot : slots) {
      run.numbers[slot.index()] = 0;
    }
  }

  private void addValues(Schema.Slot[] slots, Bytes to) {
    for (Schema.Slot slot : slots) {
      to.add(valueOf(slot));
    }
  }

  private long valueOf(Schema.Slot slot) {
    int index = slot.index();
    return switch (slot.array()) {
      case BYTES -> run.state[index];
      case NUMBERS ->
          slot.content() == Content.WRITE_COUNT
              ? Math.floorMod(Long.signum(run.numbers[index]), 3)
              : run.numbers[index];
      case REFERENCES -> valueOfReference(run.references[index], slot.owner());
    };
  }

  private int valueOfReference(@Nullable Object value, Object owner) {
    if (value == null || value instanceof Scratch) {
      return 0;
    }
    if (owner instanceof Site site
        && site.plan.has(Trait.CUSTOM)
        && !site.plan.has(Trait.PURE)
        && !isPlain(value)) {
      guesses.uncovered.add(
          guesses.query.cite(site)
              + " keeps a "
              + value.getClass().getSimpleName()
              + " in a variable, and that may change unseen. Keep numbers, text or enums.");
    }
    return numberOf(value instanceof ArrayList<?> items ? new ArrayList<>(items) : value);
  }

  private static boolean isPlain(Object value) {
    return value instanceof String
        || value instanceof Enum<?>
        || value instanceof Boolean
        || value instanceof Duration
        || (value instanceof Number && value.getClass().getPackageName().equals("java.lang"));
  }

  private int numberOf(Object value) {
    return numbered.computeIfAbsent(value, unused -> numbered.size() + 1);
  }
}
