package dev.espalier.xml.document;

import static dev.espalier.xml.literal.Words.quote;
import static dev.espalier.xml.literal.Words.shown;

import dev.espalier.xml.document.Usage.Form;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.syntax.Tag;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives version 3's spellings their old meaning, or refuses them with the new spelling. */
record Version3(Dialect dialect, Problems problems) {
  private static final Map<String, String> PARALLEL_PORTS =
      Map.of("success_threshold", "success_count", "failure_threshold", "failure_count");
  private static final Pattern KEY_NAME = Pattern.compile("[\\p{L}_][^\\s;{}]*");

  /** In version 3, {@code ${k}} is another way to write {@code {k}}. In version 4 it is text. */
  List<Attribute> attributes(List<Attribute> written) {
    return dialect == Dialect.FOUR ? written : written.stream().map(this::withoutDollar).toList();
  }

  private Attribute withoutDollar(Attribute given) {
    if (!given.value().startsWith("${") || !Names.isPort(given.name())) {
      return given;
    }
    String braced = given.value().substring(1);
    if (PortText.key(given.name(), braced) == null) {
      return given;
    }
    refuseIfAmbiguous(given, braced);
    return given.withValue(braced);
  }

  Usage node(Usage node) {
    return switch (node.id()) {
      case "RetryUntilSuccesful" ->
          with(node, Form.NODE, "RetryUntilSuccessful", node.attributes());
      case "Parallel" -> parallel(node);
      case "SetBlackboard" -> dialect == Dialect.FOUR ? node : setBlackboard(node);
      case "BlackboardCheckInt",
          "BlackboardCheckDouble",
          "BlackboardCheckString",
          "BlackboardCheckBool" -> {
        problems.error(
            node,
            node.id() + " is from version 3; write <Precondition if=\"a == b\" else=\"FAILURE\">");
        yield with(node, Form.BROKEN, node.id(), List.of());
      }
      default -> node;
    };
  }

  /** A {@code <SubTreePlus>} is version 4's {@code <SubTree>} under another name. */
  Usage subTreePlus(Usage call) {
    List<Attribute> attributes =
        call.attributes().stream()
            .map(given -> given.name().equals("__autoremap") ? given.renamed("_autoremap") : given)
            .toList();
    return with(call, Form.SUBTREE, call.id(), attributes);
  }

  Usage subTree(Usage call) {
    boolean shared = call.attributes().stream().anyMatch(this::shares);
    List<Attribute> attributes = new ArrayList<>();
    for (Attribute given : call.attributes()) {
      if (dialect == Dialect.FOUR || !Names.isPort(given.name())) {
        attributes.add(given);
      } else if (shared) {
        problems.warning(
            given, quote(given.name()) + " has no effect beside __shared_blackboard=\"true\"");
      } else {
        attributes.add(remapping(given));
      }
    }
    return with(call, shared ? Form.SHARED_SUBTREE : Form.SUBTREE, call.id(), attributes);
  }

  private boolean shares(Attribute given) {
    boolean old = given.name().equals("__shared_blackboard") || given.name().equals("__autoremap");
    if (!old || Scalars.isFalse(given.value())) {
      return false;
    }
    if (dialect != Dialect.FOUR
        && given.name().equals("__shared_blackboard")
        && Scalars.isTrue(given.value())) {
      return true;
    }
    problems.error(given, given.name() + " is from version 3; write _autoremap=\"true\"");
    return false;
  }

  private Attribute remapping(Attribute given) {
    if (!KEY_NAME.matcher(given.value()).matches()) {
      return given;
    }
    String braced = "{" + given.value() + "}";
    refuseIfAmbiguous(given, braced);
    return given.withValue(braced);
  }

  private void refuseIfAmbiguous(Attribute given, String braced) {
    if (dialect == Dialect.UNKNOWN) {
      problems.error(
          given,
          quote(given.value())
              + " is a key in version 3 and plain text in version 4, and this file does not say"
              + " which it is in; add BTCPP_format=\"4\" to <root>, and write "
              + shown(given.name() + "=\"" + braced + "\"")
              + " if you mean the key");
    }
  }

  private Usage parallel(Usage node) {
    List<Attribute> attributes = new ArrayList<>();
    for (Attribute given : node.attributes()) {
      String name = PARALLEL_PORTS.getOrDefault(given.name(), given.name());
      if (name.equals("threshold")) {
        problems.error(
            given,
            "threshold is from version 3; write success_count, with failure_count=\"-1\" so that"
                + " it fails only when that count is out of reach");
      } else if (name.equals(given.name())) {
        attributes.add(given);
      } else if (node.attributes().stream().anyMatch(other -> other.name().equals(name))) {
        problems.error(given, given.name() + " is version 3's name for " + name + "; remove it");
      } else {
        attributes.add(given.renamed(name));
      }
    }
    return with(node, Form.NODE, node.id(), attributes);
  }

  /** In version 3, {@code output_key="{k}"} writes k. In version 4, k holds the target's name. */
  private Usage setBlackboard(Usage node) {
    List<Attribute> attributes = new ArrayList<>();
    for (Attribute given : node.attributes()) {
      String key =
          given.name().equals("output_key") ? PortText.key(given.name(), given.value()) : null;
      if (key != null && dialect == Dialect.UNKNOWN) {
        problems.error(
            given,
            "versions 3 and 4 read this differently, and the file does not say which it is in; write "
                + shown("output_key=\"" + key + "\"")
                + " to set that key");
      }
      attributes.add(key == null ? given : given.withValue(key));
    }
    return with(node, Form.NODE, node.id(), attributes);
  }

  private static Usage with(Usage old, Form form, String id, List<Attribute> attributes) {
    return new Usage(form, id, attributes, old.children(), old);
  }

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
}
