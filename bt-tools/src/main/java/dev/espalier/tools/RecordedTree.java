package dev.espalier.tools;

import dev.espalier.debug.Outline;
import dev.espalier.internal.text.Namesakes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A recorded tree's nodes, with their children and the labels that their paths are made of. */
final class RecordedTree {
  final List<Outline.Item> nodes;

  /** By node, its part of {@code NodeInfo.path()}. */
  final List<String> labels = new ArrayList<>();

  private final List<List<Integer>> children = new ArrayList<>();

  RecordedTree(Outline outline) {
    nodes = outline.nodes();
    Map<Integer, Namesakes> byParent = new HashMap<>();
    for (Outline.Item node : nodes) {
      if (node.parent() >= 0) {
        children.get(node.parent()).add(labels.size());
      }
      labels.add(
          byParent.computeIfAbsent(node.parent(), unused -> new Namesakes()).label(node.name()));
      children.add(new ArrayList<>(0));
    }
  }

  List<Integer> children(int node) {
    return children.get(node);
  }

  /** A node that threw, and what. */
  record Thrower(int node, String thrown) {}

  /** Reads the text of a stop, which for an exception is "path (place) threw what". */
  Optional<Thrower> throwerIn(String stop) {
    // By node, where its path ends in the text, or -1 if the text does not begin with it.
    int[] ends = new int[nodes.size()];
    for (int id = 0; id < ends.length; id++) {
      int parent = nodes.get(id).parent();
      int from = parent < 0 ? 0 : ends[parent];
      String part = from < 0 ? "" : (parent < 0 ? "" : "/") + labels.get(id);
      ends[id] = stop.startsWith(part, from) ? from + part.length() : -1;
      if (ends[id] >= 0) {
        String link = " (" + nodes.get(id).place() + ") threw ";
        if (stop.startsWith(link, ends[id])) {
          return Optional.of(new Thrower(id, stop.substring(ends[id] + link.length())));
        }
      }
    }
    return Optional.empty();
  }
}
