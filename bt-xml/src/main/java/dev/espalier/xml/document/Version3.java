package dev.espalier.xml.document;

import static dev.espalier.xml.literal.Words.quote;

import dev.espalier.xml.document.Usage.Form;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.syntax.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Gives version 3's spellings their old meaning, or refuses them with the new spelling.
 *
 * @param setKeys the names that the file's {@code SetBlackboard} nodes write
 * @param disputed gathers the attributes that version 4 would read in another way
 */
record Version3(Dialect dialect, Set<String> setKeys, Problems problems, List<Attribute> disputed) {
  private static final Map<String, String> PARALLEL_PORTS =
      Map.of(
          "threshold",
          "success_count",
          "success_threshold",
          "success_count",
          "failure_threshold",
          "failure_count");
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
    disputed.add(given);
    return given.withValue(braced);
  }

  /** Adds the names that the {@code SetBlackboard} nodes in and below a tag write. */
  static Set<String> setKeys(Tag tag, Set<String> found) {
    String key = tag.value("output_key");
    if (key != null && !key.isBlank() && !key.contains("{")) {
      found.add(key);
    }
    for (Tag child : tag.children()) {
      setKeys(child, found);
    }
    return found;
  }

  Usage node(Usage node) {
    return switch (node.id()) {
      case "RetryUntilSuccesful" ->
          with(node, Form.NODE, "RetryUntilSuccessful", node.attributes());
      case "Parallel" -> parallel(node);
      case "SetBlackboard" -> dialect == Dialect.FOUR ? node : setBlackboard(node);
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

  /** Version 3 has no literals here, so people pass 5 by first setting a key that is called 5. */
  private Attribute remapping(Attribute given) {
    if (!KEY_NAME.matcher(given.value()).matches() && !setKeys.contains(given.value())) {
      return given;
    }
    String braced = "{" + given.value() + "}";
    disputed.add(given);
    return given.withValue(braced);
  }

  private Usage parallel(Usage node) {
    List<Attribute> attributes = new ArrayList<>();
    for (Attribute given : node.attributes()) {
      String name = PARALLEL_PORTS.getOrDefault(given.name(), given.name());
      if (name.equals(given.name())) {
        attributes.add(given);
      } else if (node.attribute(name) != null || Attribute.find(attributes, name) != null) {
        problems.error(given, given.name() + " is version 3's name for " + name + "; remove it");
      } else {
        attributes.add(given.renamed(name));
      }
    }
    Attribute oldest = node.attribute("threshold");
    if (oldest != null && Attribute.find(attributes, "failure_count") == null) {
      // It failed only once its threshold was out of reach.
      attributes.add(new Attribute("failure_count", "-1", oldest));
    }
    return with(node, Form.NODE, node.id(), attributes);
  }

  /** In version 3, {@code output_key="{k}"} writes k. In version 4, k holds the target's name. */
  private Usage setBlackboard(Usage node) {
    List<Attribute> attributes = new ArrayList<>();
    for (Attribute given : node.attributes()) {
      String key =
          given.name().equals("output_key") ? PortText.key(given.name(), given.value()) : null;
      if (key != null) {
        disputed.add(given);
      }
      attributes.add(key == null ? given : given.withValue(key));
    }
    return with(node, Form.NODE, node.id(), attributes);
  }

  private static Usage with(Usage old, Form form, String id, List<Attribute> attributes) {
    return old.with(form, id, attributes, old.children());
  }
}
