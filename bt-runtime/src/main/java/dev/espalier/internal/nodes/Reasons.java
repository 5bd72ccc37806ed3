package dev.espalier.internal.nodes;

import dev.espalier.Status;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Trait;
import java.util.List;

/** What {@code explain()} knows of a kind, for a recording, which has only the kind's name. */
public final class Reasons {
  /** Those that give a reason of their own, or restate their child's result. */
  private static final List<Kind> KINDS =
      List.of(
          Cooldown.KIND,
          ForAtMost.KIND,
          Relabel.INVERT,
          Rising.KIND,
          RunOnce.KIND,
          Timeout.KIND,
          Urgent.KIND);

  private Reasons() {}

  /** Says why a parent has a status that none of its children has, or gives an empty text. */
  public static String of(String kind, Status status) {
    for (Kind each : KINDS) {
      if (each.name().equals(kind)) {
        return each.reasonFor(status);
      }
    }
    return "";
  }

  public static boolean restates(String kind) {
    return KINDS.stream().anyMatch(each -> each.name().equals(kind) && each.has(Trait.RESTATES));
  }
}
