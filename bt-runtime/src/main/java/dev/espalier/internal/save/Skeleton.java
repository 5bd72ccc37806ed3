package dev.espalier.internal.save;

import dev.espalier.internal.text.Namesakes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * What tells a tree's nodes apart, in any process: their kinds, names, ports and parents. Parents
 * come before their children. The groups that wide chains are cut into are left out.
 */
public final class Skeleton {
  static final int NO_PARENT = -1;

  /**
   * One node.
   *
   * @param wrapper whether users see it as part of its only child
   * @param ports a hash of its ports' keys and literals
   */
  record Part(int parent, String kind, String name, boolean wrapper, long ports) {}

  final List<Part> parts;
  private final int[][] children;

  Skeleton(List<Part> parts) {
    this.parts = parts;
    int[] counts = new int[parts.size()];
    for (int i = 1; i < counts.length; i++) {
      counts[parts.get(i).parent]++;
    }
    children = new int[counts.length][];
    for (int i = 0; i < counts.length; i++) {
      if (parts.get(i).wrapper && counts[i] != 1) {
        throw Unfit.damaged();
      }
      children[i] = new int[counts[i]];
    }
    for (int i = counts.length - 1; i > 0; i--) {
      int parent = parts.get(i).parent;
      children[parent][--counts[parent]] = i;
    }
  }

  int size() {
    return parts.size();
  }

  int[] childrenOf(int node) {
    return children[node];
  }

  /** Gives the node itself, or what it wraps. */
  int face(int node) {
    int face = node;
    while (parts.get(face).wrapper) {
      face = children[face][0];
    }
    return face;
  }

  String path(int node) {
    Deque<String> names = new ArrayDeque<>();
    for (int each = face(node); each != NO_PARENT; each = parts.get(each).parent) {
      if (!parts.get(each).wrapper) {
        names.push(label(each));
      }
    }
    return String.join("/", names);
  }

  /** Numbers namesakes as {@code NodeInfo.path()} does. */
  private String label(int node) {
    int outer = node;
    while (outer != 0 && parts.get(parts.get(outer).parent).wrapper) {
      outer = parts.get(outer).parent;
    }
    Namesakes siblings = new Namesakes();
    for (int sibling : outer == 0 ? new int[0] : children[parts.get(outer).parent]) {
      if (sibling < outer) {
        siblings.label(parts.get(face(sibling)).name);
      }
    }
    return siblings.label(parts.get(node).name);
  }
}
