package dev.espalier.xml.tags;

import dev.espalier.Nodes;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.tags.TagDefinition.Arity;
import dev.espalier.xml.tags.TagDefinition.Source;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Tells a model that describes a built-in, as editors write them, from one of the user's own node.
 */
final class Namesakes {
  private static final Set<String> OLD_PORTS =
      Set.of("threshold", "success_threshold", "failure_threshold");

  private Namesakes() {}

  /** Whether the tag is built in, and the model is of another node with its ID. */
  static boolean differ(Declaration declaration, TagDefinition tag) {
    if (!tag.isOurs()) {
      return false;
    }
    NodeModel model = DescribedTags.declared(declaration);
    boolean isLeaf = Arity.of(model.kind()).most() == 0;
    if (tag.source() == Source.BUILT_IN
        && tag.arity().most() <= 1
        && isLeaf != (tag.arity().most() == 0)) {
      return true;
    }
    if (model.ports().isEmpty()) {
      return false;
    }
    Set<String> ours = portsOf(tag);
    long shared =
        model.ports().stream()
            .filter(port -> ours.contains(port.name()) || OLD_PORTS.contains(port.name()))
            .count();
    // Nav2 adds ports from one release to the next.
    return tag.source() == Source.NAV2 ? shared == 0 : shared < model.ports().size();
  }

  /** A built-in has no list of its ports: it declares them by asking. */
  private static Set<String> portsOf(TagDefinition tag) {
    NodeDraft draft =
        NodeDraft.alone(
            Vocabulary.BUILT_INS,
            tag.id(),
            List.of(),
            Collections.nCopies(tag.arity().fewest(), Nodes.alwaysSucceed()));
    var unused = Objects.requireNonNull(tag.factory()).apply(draft);
    return draft.asked;
  }
}
