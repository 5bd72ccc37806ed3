package dev.espalier.verify;

import dev.espalier.NodeInfo;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.nodes.UserKind;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Names nodes, by their generated class or else by their name or path. */
record Selector(@Nullable Class<?> nodeClass, String name) {
  static Selector of(Class<?> nodeClass) {
    return new Selector(nodeClass, nodeClass.getSimpleName());
  }

  static Selector of(String nameOrPath) {
    return new Selector(null, Objects.requireNonNull(nameOrPath, "the node's name is null"));
  }

  /** A class may well have no node in this tree. A name that has none is a slip. */
  List<Site> sitesIn(TreeDefinition definition) {
    List<NodeInfo> found = definition.nodes().stream().filter(this::matches).toList();
    if (found.isEmpty() && nodeClass == null) {
      found = List.of(definition.node(name));
    }
    return found.stream().map(node -> Bridge.api().site(node).face()).toList();
  }

  private boolean matches(NodeInfo node) {
    return nodeClass == null
        ? node.name().equals(name)
        : Bridge.api().site(node).face().plan.kind() instanceof UserKind kind
            && nodeClass.equals(kind.nodeClass);
  }
}
