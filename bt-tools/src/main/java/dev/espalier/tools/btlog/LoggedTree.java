package dev.espalier.tools.btlog;

import dev.espalier.debug.Outline;
import dev.espalier.debug.Shape;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tree that a log begins with, with each subtree put in the place of its call. */
final class LoggedTree {
  private static final int MAX_UID = 0xffff;
  private static final Set<String> NOT_PORTS = Set.of("ID", "name", "_uid", "_fullpath");
  private static final Map<String, Shape> SHAPES =
      Map.of(
          "Sequence", Shape.SEQUENCE,
          "SequenceWithMemory", Shape.SEQUENCE,
          "AsyncSequence", Shape.SEQUENCE,
          "ReactiveSequence", Shape.REACTIVE_SEQUENCE,
          "Fallback", Shape.FALLBACK,
          "AsyncFallback", Shape.FALLBACK,
          "ReactiveFallback", Shape.REACTIVE_FALLBACK,
          "Parallel", Shape.PARALLEL,
          "ParallelAll", Shape.PARALLEL);

  private record Child(LoggedElement element, int parent) {}

  /** The instances of subtrees that no call has taken yet. Early versions let two share a path. */
  private final Map<String, Deque<LoggedElement>> instances = new HashMap<>();

  private final Map<String, LoggedElement> models = new HashMap<>();
  private final Map<String, Set<String>> outputs = new HashMap<>();
  private final List<Outline.Item> nodes = new ArrayList<>();
  private final int[] byUid = new int[MAX_UID + 1];

  private LoggedTree() {
    Arrays.fill(byUid, -1);
  }

  static LoggedTree parse(String xml) throws IOException {
    var tree = new LoggedTree();
    LoggedElement main = null;
    for (LoggedElement part : LoggedElement.parse(xml).children()) {
      if (part.tag().equals("TreeNodesModel")) {
        part.children().forEach(tree::declare);
      } else if (part.tag().equals("BehaviorTree") && main == null) {
        main = part;
      } else if (part.tag().equals("BehaviorTree")) {
        tree.instances.computeIfAbsent(pathOf(part), unused -> new ArrayDeque<>()).add(part);
      }
    }
    if (main == null) {
      throw damaged("there is no <BehaviorTree>");
    }
    tree.addAll(rootOf(main));
    return tree;
  }

  Outline outline() {
    return new Outline(nodes);
  }

  /** Gives a node's place in the outline, or -1 if none has this UID. */
  int nodeWith(int uid) {
    return byUid[uid];
  }

  private void declare(LoggedElement model) {
    models.put(model.attribute("ID"), model);
    outputs.put(
        model.attribute("ID"),
        Set.copyOf(
            model.children().stream()
                .filter(port -> port.tag().equals("output_port") || port.tag().equals("inout_port"))
                .map(port -> port.attribute("name"))
                .toList()));
  }

  /** It does not recurse, as subtrees may nest to any depth. */
  private void addAll(LoggedElement root) throws IOException {
    Deque<Child> waiting = new ArrayDeque<>(List.of(new Child(root, -1)));
    while (!waiting.isEmpty()) {
      Child next = waiting.pop();
      LoggedElement element = next.element;
      List<LoggedElement> children =
          isCall(element) ? List.of(rootCalledBy(element)) : element.children();
      for (int i = children.size() - 1; i >= 0; i--) {
        waiting.push(new Child(children.get(i), nodes.size()));
      }
      add(element, next.parent);
    }
  }

  private LoggedElement rootCalledBy(LoggedElement call) throws IOException {
    Deque<LoggedElement> left = instances.get(pathOf(call));
    if (left == null || left.isEmpty()) {
      throw damaged("the subtree that line " + call.line() + " calls is missing");
    }
    return rootOf(left.remove());
  }

  private void add(LoggedElement element, int parent) throws IOException {
    if (nodes.size() == MAX_UID) {
      throw new IOException(
          "its tree has more than 65,535 nodes, which the log's 16-bit UIDs cannot tell apart");
    }
    String given = element.attribute("_uid");
    int uid = given.matches("[0-9]{1,5}") ? Integer.parseInt(given) : -1;
    if (uid < 0 || uid > MAX_UID || byUid[uid] >= 0) {
      throw damaged("the node on line " + element.line() + " has no _uid of its own");
    }
    byUid[uid] = nodes.size();
    Set<String> written = outputs.getOrDefault(element.tag(), Set.of());
    List<Outline.Port> ports = new ArrayList<>();
    element
        .attributes()
        .forEach(
            (name, wiring) -> {
              if (!NOT_PORTS.contains(name)) {
                ports.add(new Outline.Port(name, wiring, written.contains(name), -1));
              }
            });
    nodes.add(
        new Outline.Item(
            parent, nameOf(element), element.tag(), shapeOf(element), "UID " + uid, ports));
  }

  /** A call has no name, but its path ends in that, or else in its ID and its UID. */
  private static String nameOf(LoggedElement element) {
    String name = element.attribute("name");
    if (name.isEmpty() && isCall(element)) {
      String path = pathOf(element);
      boolean unnamed = path.endsWith("::" + element.attribute("_uid"));
      name = unnamed ? element.attribute("ID") : path.substring(path.lastIndexOf('/') + 1);
    }
    return name.isEmpty() ? element.tag() : name;
  }

  private Shape shapeOf(LoggedElement element) {
    LoggedElement model = models.get(element.tag());
    String category = model == null ? "" : model.tag();
    if (isCall(element) || category.equals("Decorator")) {
      return Shape.DECORATOR;
    }
    if (element.children().isEmpty()) {
      return category.equals("Condition") ? Shape.CONDITION : Shape.ACTION;
    }
    return SHAPES.getOrDefault(element.tag(), Shape.CONTROL);
  }

  private static boolean isCall(LoggedElement element) {
    return element.tag().equals("SubTree") && element.children().isEmpty();
  }

  private static String pathOf(LoggedElement element) {
    return element.attributes().getOrDefault("_fullpath", element.attribute("ID"));
  }

  private static LoggedElement rootOf(LoggedElement tree) throws IOException {
    if (tree.children().size() != 1) {
      throw damaged("the <BehaviorTree> on line " + tree.line() + " does not have one root");
    }
    return tree.children().get(0);
  }

  static IOException damaged(String how) {
    return new IOException("its tree is damaged: " + how);
  }
}
