package dev.espalier.xml.document;

import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Tag;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/** Which version of the format a file is in, where the two read the same words differently. */
enum Dialect {
  THREE,
  FOUR,
  /** The file declares no version, and its contents fit both. */
  UNKNOWN;

  private static final Set<String> ONLY_IN_THREE =
      Set.of(
          "SequenceStar",
          "SubTreePlus",
          "RetryUntilSuccesful",
          "__shared_blackboard",
          "__autoremap",
          "success_threshold",
          "failure_threshold");
  private static final Set<String> ONLY_IN_FOUR =
      Set.of(
          "SequenceWithMemory",
          "Script",
          "ScriptCondition",
          "Precondition",
          "_autoremap",
          "success_count",
          "failure_count",
          "_skipIf",
          "_successIf",
          "_failureIf",
          "_while",
          "_onSuccess",
          "_onFailure",
          "_onHalted",
          "_post");

  static Dialect of(Tag root) {
    String claimed = root.value("BTCPP_format");
    if (claimed != null) {
      return claimed.strip().startsWith("3") ? THREE : FOUR;
    }
    Set<Dialect> signs = EnumSet.noneOf(Dialect.class);
    gather(root, signs);
    return signs.size() == 1 ? signs.iterator().next() : UNKNOWN;
  }

  private static void gather(Tag tag, Set<Dialect> signs) {
    note(tag.name(), signs);
    note(Objects.requireNonNullElse(tag.value("ID"), ""), signs);
    for (Attribute attribute : tag.attributes()) {
      note(attribute.name(), signs);
    }
    tag.children().forEach(child -> gather(child, signs));
  }

  private static void note(String word, Set<Dialect> signs) {
    if (ONLY_IN_THREE.contains(word)) {
      signs.add(THREE);
    } else if (ONLY_IN_FOUR.contains(word)) {
      signs.add(FOUR);
    }
  }
}
