package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.check.Paths.Trust;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Trait;
import java.util.Objects;

/** What a {@link FlowRule} works with: one node, whose children's outcomes are known. */
public final class Flow {
  final Use use;
  private final Paths paths;
  private final boolean mirror;

  Flow(Use use, Paths paths) {
    this(use, paths, false);
  }

  private Flow(Use use, Paths paths, boolean mirror) {
    this.use = use;
    this.paths = paths;
    this.mirror = mirror;
  }

  /** Gives this with success and failure swapped, as a fallback mirrors a sequence. */
  public Flow mirrored() {
    return new Flow(use, paths, !mirror);
  }

  public Plan plan() {
    return use.plan;
  }

  /** Gives a loop's number of rounds, as far as it is known. */
  public Count count() {
    return Objects.requireNonNullElse(use.count(), Count.ANY);
  }

  /**
   * Gives the outcomes of a leaf, from its traits. One that can run can fail, as a pause fails it.
   */
  public Outcomes leaf() {
    boolean runs = !use.like.has(Trait.INSTANT);
    if (runs) {
      readsAfter(Effect.MAYBE_PAUSE);
    }
    Effect end = runs ? Effect.PAUSE : Effect.NOTHING;
    Effect success = end.when(!use.like.has(Trait.ENDLESS));
    // Only a custom leaf can both be skipped and promise a key, and its promise covers a skip.
    Effect skipped = use.like.has(Trait.SKIPPABLE) ? written(success) : Effect.NEVER;
    return new Outcomes(
        success,
        end.when(runs || !use.like.has(Trait.INFALLIBLE)),
        skipped,
        Effect.PAUSE.when(runs));
  }

  /** Ticks the only child after being RUNNING for a while. */
  public Outcomes onlyAfter(Effect wait) {
    Outcomes child = tick(0, wait);
    return child.withRunning(child.running().or(Effect.PAUSE));
  }

  /** Ticks any one of the children after {@code path}. */
  public Outcomes anyAfter(Effect path) {
    Outcomes all = Outcomes.NONE;
    for (int i = 0; i < size(); i++) {
      all = all.or(tick(i, path));
    }
    return all;
  }

  public int size() {
    return use.children.length;
  }

  boolean trusts(Trust trust) {
    return paths.trust.covers(trust);
  }

  /** A child's outcomes, from its own start. */
  public Outcomes child(int index) {
    Outcomes outcomes = paths.outcomes(use.children[index]);
    return mirror ? outcomes.inverted() : outcomes;
  }

  /** Ticks the only child at once. */
  public Outcomes only() {
    return tick(0, Effect.NOTHING);
  }

  /** Notes that a child starts after {@code path}; gives its outcomes from the parent's start. */
  public Outcomes tick(int index, Effect path) {
    return tick(index, path, EMPTY, EMPTY);
  }

  /** The same for a child whose siblings may have this effect between any two of its ticks. */
  public Outcomes tickBeside(int index, Effect path, Effect siblings) {
    return tick(index, path, siblings.lost(), EMPTY);
  }

  /** The same for a child that is not alone: see {@link Paths#enter}. */
  Outcomes tick(int index, Effect path, KeySet threatened, KeySet guarded) {
    paths.enter(use.children[index], path, threatened, guarded);
    return child(index).under(threatened).after(path);
  }

  /** The same for a child that goes on after its parent's halt, while other branches run. */
  public Outcomes tickEvenAfterHalt(int index, Effect path) {
    return tick(index, path.then(whileHalted()), whileHalted().lost(), EMPTY);
  }

  /**
   * What other branches may do after the node's halt. Those in the same sequence or fallback come
   * only before or after a whole run of it.
   */
  public Effect whileHalted() {
    Use top = use;
    while (top.parent != null && top.parent.plan.isSequential()) {
      top = top.parent;
    }
    boolean safe = trusts(Trust.KEYS_STAY_SET) || use.plan.has(Trait.INSTANT);
    return Effect.losing(safe ? EMPTY : top.unsetsOutside);
  }

  /** Notes that the node reads its own inputs after {@code path}, and not simply as it starts. */
  public void readsAfter(Effect path) {
    paths.readsAfter(use, path);
  }

  /** Whether a child holds an action that, by starting, may halt a sibling on its actuator. */
  boolean takesActuator(int index) {
    return use.children[index].drives;
  }

  /** The keys that the node itself accesses in one way. */
  public KeySet keys(Mode mode) {
    boolean ignored = mode == Mode.UNSET && trusts(Trust.KEYS_STAY_SET);
    return ignored ? EMPTY : paths.usage.keys(use, mode);
  }

  /** The effect of writing one key, which is in the tree. */
  public Effect setting(KeySpec<?> key) {
    return Effect.setting(paths.usage.key(key).alone);
  }

  /** An ending by which the node has written its keys, perhaps on an earlier tick. */
  Effect written(Effect ending) {
    Effect setting = Effect.setting(keys(Mode.WRITE).union(keys(Mode.TEST)));
    boolean early = ending.mayPause() && !trusts(Trust.TIMING);
    return ending.then(setting).then(early ? Effect.MAYBE_PAUSE : Effect.NOTHING);
  }

  /** What is left today of {@code past}, which happened in an earlier run of this node. */
  public Effect remembered(Effect past) {
    KeySet unset = trusts(Trust.KEYS_STAY_SET) ? EMPTY : use.unsetsOutside;
    return Effect.setting(past.set().minus(unset)).when(past.possible());
  }
}
