package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.model.PortUse.Mode;
import java.util.Arrays;

/** The pass from the leaves up: each node's outcomes, and how its parent gets to it. */
final class Paths {
  /**
   * What a pass takes on trust. Each level adds to the one before, so the first level at which a
   * read is safe tells why it was in doubt.
   */
  enum Trust {
    /** A read that is safe here is safe in every run. */
    NOTHING,
    /** The tree is on its first run, parallel branches start in order, and a write comes last. */
    TIMING,
    /** Custom control nodes tick their children in a way that works. */
    CUSTOM_NODES,
    /** No key is ever unset. */
    KEYS_STAY_SET;

    boolean covers(Trust other) {
      return compareTo(other) >= 0;
    }
  }

  final Usage usage;
  final Trust trust;
  private final Outcomes[] outcomes;

  // By node number, how its parent gets to it. See enter().
  private final Effect[] entrances;
  private final KeySet[] threats;
  private final KeySet[] guards;

  private final Effect[] beforeReads;

  Paths(Usage usage, Trust trust) {
    this.usage = usage;
    this.trust = trust;
    outcomes = new Outcomes[usage.root().end];
    entrances = new Effect[outcomes.length];
    threats = new KeySet[outcomes.length];
    guards = new KeySet[outcomes.length];
    beforeReads = new Effect[outcomes.length];
    Arrays.fill(entrances, Effect.NEVER);
    Arrays.fill(threats, EMPTY);
    Arrays.fill(guards, EMPTY);
    Arrays.fill(beforeReads, Effect.NOTHING);
    for (int i = usage.uses.size() - 1; i >= 0; i--) {
      var flow = new Flow(usage.uses.get(i), this);
      outcomes[flow.use.number] = withOwnPorts(flow, flow.use.rule.outcomes(flow));
    }
  }

  private static Outcomes withOwnPorts(Flow flow, Outcomes bare) {

    if (flow.use.accesses.length == 0 || flow.use.rule.placesOwnWrites()) {
      return bare;
    }
    Effect losing = Effect.losing(flow.keys(Mode.UNSET));
    Outcomes unset = bare.then(losing);
    return unset.withSuccess(flow.written(unset.success()));
  }

  void readsAfter(Use use, Effect path) {
    beforeReads[use.number] = path;
  }

  Outcomes outcomes(Use use) {
    return outcomes[use.number];
  }

  /** The path from the start of a node's parent to its own. */
  Effect entrance(Use use) {
    return entrances[use.number];
  }

  /**
   * Notes how a parent gets to one of its children.
   *
   * @param path from the parent's start to the child's
   * @param threatened keys that the child's siblings may unset while it is paused
   * @param guarded keys that its siblings make sure of each time before it goes on
   */
  void enter(Use child, Effect path, KeySet threatened, KeySet guarded) {
    entrances[child.number] = path;
    threats[child.number] = threatened;
    guards[child.number] = guarded;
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
    for (Use parent : usage.uses) {
      int at = parent.number;
      for (Use child : parent.children) {
        Effect entrance = entrance(child);
        reached[child.number] = reached[at] && entrance.possible();
        set[child.number] = entrance.under(threatened[at]).applyTo(set[at]);
        threatened[child.number] =
            threatened[at].minus(guards[child.number]).union(threats[child.number]);
      }
      Effect path = beforeReads[at];
      set[at] =
          reached[at] && path.possible()
              ? path.under(threatened[at]).applyTo(set[at])
              : usage.everything;
    }
    return set;
  }
}
