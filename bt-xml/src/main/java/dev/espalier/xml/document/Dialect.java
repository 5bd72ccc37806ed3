package dev.espalier.xml.document;

import static dev.espalier.xml.literal.Words.shown;

import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.syntax.Tag;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Which version of the format a file is in, where the two read the same words differently. */
enum Dialect {
  THREE,
  FOUR,
  /** The file declares no version, and its contents fit both. It is read as version 3. */
  UNKNOWN;

  private static final Set<String> ONLY_IN_THREE =
      Set.of(
          "SequenceStar",
          "SubTreePlus",
          "RetryUntilSuccesful",
          "BlackboardCheckInt",
          "BlackboardCheckDouble",
          "BlackboardCheckString",
          "BlackboardCheckBool",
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
    if (tag.name().equals("Parallel") && tag.attribute("threshold") != null) {
      signs.add(THREE);
    }
    for (Tag child : tag.children()) {
      gather(child, signs);
    }
  }

  private static void note(String word, Set<Dialect> signs) {
    if (ONLY_IN_THREE.contains(word)) {
      signs.add(THREE);
    } else if (ONLY_IN_FOUR.contains(word)) {
      signs.add(FOUR);
    }
  }

  /**
   * Tells a file that gives no version how to give the one that it was read in.
   *
   * @param disputed its attributes that the two versions read differently
   */
  void advise(Tag root, List<Attribute> disputed, Problems problems) {
    String missing = "the file does not give its version";
    if (this == FOUR) {
      problems.warning(root, missing + "; add BTCPP_format=\"4\" to <root>");
    } else if (this == THREE || disputed.isEmpty()) {
      problems.warning(
          root,
          missing
              + ", and is read as version 3; add BTCPP_format=\"3\" to <root>"
              + (this == THREE ? "" : ", unless it was written for version 4"));
    } else {
      Attribute first = disputed.get(0);
      problems.warning(
          first,
          missing
              + ", and is read as version 3, where "
              + shown(first.name() + "=\"" + first.value() + "\"")
              + " names a key; add BTCPP_format=\"3\" to <root> to keep that, or BTCPP_format=\"4\" if it "
              + (first.value().startsWith("{") ? "holds the name of another key" : "is text"));
    }
  }
}
