package dev.espalier.wiring;

import static dev.espalier.wiring.KeySet.EMPTY;

import java.util.Arrays;

/** The pass from the leaves up: each node's outcomes, and how its parent gets to it. */
final class Paths {
  final Outline outline;
  final Trust trust;
  private final Outcomes[] outcomes;
  private final Entrance[] entrances;
  private final Effect[] beforeReads;

  Paths(Outline outline, Trust trust) {
    this.outline = outline;
    this.trust = trust;
    outcomes = new Outcomes[outline.uses.size()];
    entrances = new Entrance[outcomes.length];
    beforeReads = new Effect[outcomes.length];
    Arrays.fill(entrances, Entrance.NONE);
    Arrays.fill(beforeReads, Effect.NOTHING);
    for (int i = outcomes.length - 1; i >= 0; i--) {
      var step = new Step(outline.uses.get(i), this);
      outcomes[i] = withOwnPorts(step, step.use.part.flow().apply(step));
    }
  }

  private static Outcomes withOwnPorts(Step step, Outcomes flow) {
    // A forEach writes its item before each round, and there may be none.
    if (step.use.part.accesses().isEmpty() || step.use.part.flow() == Flow.FOR_EACH) {
      return flow;
    }
    Effect losing = Effect.losing(step.keys(Access.Mode.UNSET));
    Outcomes unset = flow.map(effect -> effect.then(losing));
    return unset.withSuccess(step.written(unset.success()));
  }

  void readsAfter(Use use, Effect path) {
    beforeReads[use.number] = path;
  }

  Outcomes outcomes(Use use) {
    return outcomes[use.number];
  }

  Entrance entrance(Use use) {
    return entrances[use.number];
  }

  void enter(Use child, Entrance entrance) {
    entrances[child.number] = entrance.equals(Entrance.DIRECT) ? Entrance.DIRECT : entrance;
  }

  /**
   * The pass from the root down.
   *
   * @return by node number, the keys that are surely set whenever the node reads; every key, for a
   *     node that never runs
   */
  KeySet[] readable(KeySet supplied) {
    var set = new KeySet[outcomes.length];
    var threatened = new KeySet[outcomes.length];
    var reached = new boolean[outcomes.length];
    // The blackboard outlives a run, so the next one starts without what this one unset.
    set[0] = trust.covers(Trust.TIMING) ? supplied : supplied.minus(outcomes[0].any().lost());
    threatened[0] = EMPTY;
    reached[0] = true;
    for (Use parent : outline.uses) {
      int at = parent.number;
      for (Use child : parent.children) {
        Entrance entrance = entrance(child);
        reached[child.number] = reached[at] && entrance.path().possible();
        set[child.number] = entrance.path().under(threatened[at]).applyTo(set[at]);
        threatened[child.number] =
            threatened[at].minus(entrance.guarded()).union(entrance.threatened());
      }
      Effect path = beforeReads[at];
      set[at] =
          reached[at] && path.possible()
              ? path.under(threatened[at]).applyTo(set[at])
              : outline.everything;
    }
    return set;
  }
}
