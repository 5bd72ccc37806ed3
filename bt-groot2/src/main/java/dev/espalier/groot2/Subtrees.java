package dev.espalier.groot2;

import dev.espalier.NodeInfo;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tree as Groot2 sees it: a main tree, and one more for each call of a subtree. */
final class Subtrees {

  /** The name under which the main tree's blackboard comes along with a subtree's. */
  static final String ROOT = "ROOT";

  /** The main tree, or what one call runs. */
  static final class Instance {
    final String id;

    /** Is empty for the main tree. No two instances have the same. */
    final String path;

    final @Nullable Instance caller;
    private final List<NodeInfo> nodes = new ArrayList<>();

    private Instance(String id, String path, @Nullable Instance caller) {
      this.id = id;
      this.path = path;
      this.caller = caller;
    }

    /** Gives its own nodes, parents before children. */
    List<NodeInfo> nodes() {
      return nodes;
    }

    NodeInfo root() {
      return nodes.get(0);
    }

    /** Gives the name of the node that calls it, or nothing for the main tree. */
    String callName() {
      return root().parent().map(NodeInfo::name).orElse("");
    }

    /** Gives the name by which its blackboard is asked for. */
    String name() {
      return caller == null ? id : path;
    }
  }

  private final List<Instance> all = new ArrayList<>();
  private final Map<String, Instance> byName = new HashMap<>();
  private final Instance[] homes;

  Subtrees(TreeDefinition tree) {
    homes = new Instance[tree.size()];
    for (NodeInfo node : tree.nodes()) {
      NodeInfo parent = node.parent().orElse(null);
      Instance home =
          parent == null
              ? add(new Instance(treeIdOf(node), "", null))
              : isCall(parent) ? add(instanceFor(parent)) : homeOf(parent);
      home.nodes.add(node);
      homes[node.id()] = home;
    }
  }

  private Instance add(Instance instance) {
    all.add(instance);
    byName.put(instance.name(), instance);
    return instance;
  }

  private Instance instanceFor(NodeInfo call) {
    Instance caller = homeOf(call);
    // A request joins names with semicolons.
    String name = Text.printable(call.name()).replace(';', '_');
    String suffix = "::" + uid(call.id());
    Origin.Element element = elementOf(call);
    String id = element == null ? treeIdOf(call.children().get(0)) : element.id();
    if (call.name().equals(id)) {
      name += suffix;
    }
    String path = caller.path.isEmpty() ? name : caller.path + "/" + name;
    while (path.isEmpty() || path.equals(ROOT) || byName.containsKey(path)) {
      path += suffix;
    }
    return new Instance(id, path, caller);
  }

  private static String treeIdOf(NodeInfo root) {
    Origin.Element element = elementOf(root);
    return element == null || element.tree().isEmpty()
        ? "Main"
        : Text.printable(element.tree()).replace(';', '_');
  }

  /** Gives a node as its file has it, unless it is from the DSL. */
  static Origin.@Nullable Element elementOf(NodeInfo node) {
    return Bridge.api().site(node).face().plan.origin() instanceof Origin.InFile file
        ? file.element()
        : null;
  }

  static boolean isCall(NodeInfo node) {
    return node.kind().equals("SubTree") && node.children().size() == 1;
  }

  /** Both count parents before children and left to right, but UIDs begin at 1. */
  static int uid(int nodeId) {
    return nodeId + 1;
  }

  /** Gives the main tree first, and each caller before those that it calls. */
  List<Instance> all() {
    return all;
  }

  Instance main() {
    return all.get(0);
  }

  @Nullable Instance named(String name) {
    return byName.get(name);
  }

  Instance homeOf(NodeInfo node) {
    return homes[node.id()];
  }

  Instance calledBy(NodeInfo call) {
    return homeOf(call.children().get(0));
  }
}
