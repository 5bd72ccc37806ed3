package dev.espalier.wiring;

import static dev.espalier.wiring.KeySet.EMPTY;

import java.util.function.Function;

/** What a flow's rule works with: one node, whose children's outcomes are known. */
final class Step {
  final Use use;
  private final Paths paths;
  private final boolean mirror;

  Step(Use use, Paths paths) {
    this(use, paths, false);
  }

  private Step(Use use, Paths paths, boolean mirror) {
    this.use = use;
    this.paths = paths;
    this.mirror = mirror;
  }

  /** Applies a rule with success and failure swapped, as a fallback mirrors a sequence. */
  Outcomes mirrored(Function<Step, Outcomes> rule) {
    return rule.apply(new Step(use, paths, !mirror)).inverted();
  }

  int size() {
    return use.children.size();
  }

  boolean trusts(Trust trust) {
    return paths.trust.covers(trust);
  }

  /** A child's outcomes, from its own start. */
  Outcomes child(int index) {
    Outcomes outcomes = paths.outcomes(use.children.get(index));
    return mirror ? outcomes.inverted() : outcomes;
  }

  /** Ticks the only child at once. */
  Outcomes only() {
    return tick(0, Effect.NOTHING);
  }

  /** Notes that a child starts after {@code path}; gives its outcomes from the parent's start. */
  Outcomes tick(int index, Effect path) {
    return tick(index, path, EMPTY, EMPTY);
  }

  /** The same for a child that is not alone: see {@link Entrance}. */
  Outcomes tick(int index, Effect path, KeySet threatened, KeySet guarded) {
    paths.enter(use.children.get(index), new Entrance(path, threatened, guarded));
    return child(index).map(effect -> path.then(effect.under(threatened)));
  }

  /** Notes that the node reads its own inputs after {@code path}, and not simply as it starts. */
  void readsAfter(Effect path) {
    paths.readsAfter(use, path);
  }

  /** Whether a child holds an action that, by starting, may halt a sibling on its actuator. */
  boolean takesActuator(int index) {
    return !use.children.get(index).claims.isEmpty();
  }

  /** The keys that the node itself accesses in one way. */
  KeySet keys(Access.Mode mode) {
    boolean ignored = mode == Access.Mode.UNSET && trusts(Trust.KEYS_STAY_SET);
    return ignored ? EMPTY : paths.outline.keys(use, mode);
  }

  /** An ending by which the node has written its keys, perhaps on an earlier tick. */
  Effect written(Effect ending) {
    Effect setting = Effect.setting(keys(Access.Mode.WRITE).union(keys(Access.Mode.TEST)));
    boolean early = ending.mayPause() && !trusts(Trust.TIMING);
    return ending.then(setting).then(early ? Effect.MAYBE_PAUSE : Effect.NOTHING);
  }

  /** What is left today of {@code past}, which happened in an earlier run of this node. */
  Effect remembered(Effect past) {
    KeySet unset = trusts(Trust.KEYS_STAY_SET) ? EMPTY : use.unsetsOutside;
    return Effect.setting(past.set().minus(unset)).when(past.possible());
  }
}
