package dev.espalier.internal.check;

import static dev.espalier.internal.check.Effect.MAYBE_PAUSE;
import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.check.Paths.Trust;
import dev.espalier.internal.model.PortUse.Mode;
import java.util.ArrayList;
import java.util.List;

/** The flow of a user's parent that names no built-in: it may tick any child at any time. */
public final class Unforeseeable {
  private Unforeseeable() {}

  public static Outcomes outcomes(Flow flow) {
    boolean trusted = flow.trusts(Trust.CUSTOM_NODES);
    KeySet lost = trusted ? EMPTY : flow.keys(Mode.UNSET);
    for (int i = 0; i < flow.size() && !trusted; i++) {
      lost = lost.union(flow.child(i).any().lost());
    }
    Effect anything = MAYBE_PAUSE.under(lost);
    flow.readsAfter(anything);
    List<KeySet> helping = new ArrayList<>();
    for (Use child : flow.use.children) {
      helping.add(child.writes.union(child.tests));
    }
    List<KeySet> helped = KeySet.ofOthers(helping);
    KeySet own =
        flow.keys(Mode.WRITE)
            .union(flow.keys(Mode.WRITE_MAYBE))
            .union(flow.keys(Mode.READ_OPTIONAL));
    for (int i = 0; i < flow.size(); i++) {
      KeySet given = trusted ? helped.get(i).union(own) : EMPTY;
      flow.tick(i, anything.then(Effect.setting(given)), lost, EMPTY);
    }
    KeySet hoped = trusted ? flow.use.writes.union(flow.use.tests) : EMPTY;
    Effect end = anything.then(Effect.setting(hoped)).when(!flow.use.hidden);
    return new Outcomes(end, end, end, end);
  }
}
