package dev.espalier.internal.save;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds each saved node in a tree that may have been edited. Two nodes match only if they have the
 * same kind and name, and their parents match. Among namesakes the closest resemblance decides, and
 * those that nothing tells apart stay unmatched.
 */
final class Matching {
  static final int NONE = -1;

  /** What two nodes may have in common, from the most to the least. Each includes the label. */
  private enum Resemblance {
    EVERYTHING,
    PORTS_AND_FIRST_LEAF,
    ALL_BUT_PORTS,
    PORTS,
    LABEL_OF_FIRST_LEAF,
    LABEL
  }

  /** Siblings that are alike, and that come after the same matched sibling. */
  private record Lookalikes(long hash, int after) {}

  private final Side saved;
  private final Side present;
  private boolean anyLeaf;

  Matching(Skeleton savedTree, Skeleton presentTree) {
    saved = new Side(savedTree, true);
    present = new Side(presentTree, false);
    matchSiblings(new int[] {0}, new int[] {0});
    for (int node = 0; node < savedTree.size(); node++) {
      if (find(node) != NONE && !savedTree.parts.get(node).wrapper()) {
        anyLeaf |= savedTree.childrenOf(node).length == 0;
        matchSiblings(savedTree.childrenOf(node), presentTree.childrenOf(find(node)));
      }
    }
  }

  /** Gives a saved node's index in the present tree, or {@link #NONE}. */
  int find(int savedNode) {
    return saved.partner[savedNode];
  }

  /** Gives the place among its siblings that a saved child has now, or {@link #NONE}. */
  int positionOf(int savedChild) {
    int face = find(saved.tree.face(savedChild));
    return face == NONE ? NONE : present.position[face];
  }

  boolean isOld(int presentNode) {
    return present.partner[presentNode] != NONE;
  }

  boolean sharesALeaf() {
    return anyLeaf;
  }

  private void matchSiblings(int[] old, int[] now) {
    int most = Math.min(old.length, now.length);
    int head = 0;
    for (; head < most && areSame(old[head], now[head]); head++) {
      pair(old[head], now[head]);
    }
    if (head == most) {
      return;
    }
    for (int tail = 1;
        head + tail <= most && areSame(old[old.length - tail], now[now.length - tail]);
        tail++) {
      pair(old[old.length - tail], now[now.length - tail]);
    }
    matchAlike(old, now, Resemblance.EVERYTHING, false);
    matchAlike(old, now, Resemblance.PORTS_AND_FIRST_LEAF, false);
    for (Resemblance resemblance : Resemblance.values()) {
      matchAlike(old, now, resemblance, true);
    }
    matchOnlyOnesOfTheirName(old, now);
  }

  private boolean areSame(int old, int now) {
    return saved.hash(Resemblance.EVERYTHING, old) == present.hash(Resemblance.EVERYTHING, now);
  }

  /** Pairs lookalikes in their order, where there are as many as there were. */
  private void matchAlike(int[] old, int[] now, Resemblance resemblance, boolean inPlace) {
    Map<Lookalikes, List<Integer>> candidates = present.unmatched(now, resemblance, inPlace);
    saved
        .unmatched(old, resemblance, inPlace)
        .forEach(
            (alike, nodes) -> {
              List<Integer> others = candidates.getOrDefault(alike, List.of());
              for (int i = 0; i < nodes.size() && nodes.size() == others.size(); i++) {
                pair(nodes.get(i), others.get(i));
              }
            });
  }

  private void matchOnlyOnesOfTheirName(int[] old, int[] now) {
    Map<Long, Integer> candidates = present.onlyOnes(now);
    saved
        .onlyOnes(old)
        .forEach(
            (label, node) -> {
              int other = candidates.getOrDefault(label, NONE);
              if (node != NONE && other != NONE) {
                pair(node, other);
              }
            });
  }

  /** Pairs two nodes' faces, and those of their wrappers that both have. */
  private void pair(int old, int now) {
    int outer = now;
    for (int wrapper = old; saved.isWrapper(wrapper); wrapper = saved.tree.childrenOf(wrapper)[0]) {
      for (int other = outer; present.isWrapper(other); other = present.tree.childrenOf(other)[0]) {
        if (saved.tree.parts.get(wrapper).kind().equals(present.tree.parts.get(other).kind())) {
          link(wrapper, other);
          outer = present.tree.childrenOf(other)[0];
          break;
        }
      }
    }
    link(saved.tree.face(old), present.tree.face(now));
  }

  private void link(int old, int now) {
    saved.partner[old] = now;
    present.partner[now] = old;
  }

  /**
   * One of the two trees. A wrapper has the hashes of what it wraps, so that adding one moves
   * nothing.
   */
  private static final class Side {
    final Skeleton tree;
    final int[] partner;
    final int[] position;
    private final boolean isSaved;
    private final Map<Resemblance, long[]> hashes = new EnumMap<>(Resemblance.class);

    Side(Skeleton tree, boolean isSaved) {
      this.tree = tree;
      this.isSaved = isSaved;
      partner = new int[tree.size()];
      position = new int[tree.size()];
      Arrays.fill(partner, NONE);
      for (int node = 0; node < tree.size(); node++) {
        int[] children = tree.childrenOf(node);
        for (int i = 0; i < children.length; i++) {
          position[children[i]] = isWrapper(node) ? position[node] : i;
        }
      }
    }

    boolean isWrapper(int node) {
      return tree.parts.get(node).wrapper();
    }

    long hash(Resemblance resemblance, int node) {
      return hashes.computeIfAbsent(resemblance, this::hashAll)[node];
    }

    private long[] hashAll(Resemblance resemblance) {
      long[] all = new long[tree.size()];
      for (int node = all.length - 1; node >= 0; node--) {
        Skeleton.Part part = tree.parts.get(node);
        int[] children = tree.childrenOf(node);
        long hash = Hashes.join(Hashes.of(part.kind()), Hashes.of(part.name()));
        int counted =
            switch (resemblance) {
              case EVERYTHING, ALL_BUT_PORTS -> children.length;
              case PORTS_AND_FIRST_LEAF, LABEL_OF_FIRST_LEAF -> Math.min(1, children.length);
              case PORTS, LABEL -> 0;
            };
        if (resemblance == Resemblance.EVERYTHING
            || resemblance == Resemblance.PORTS_AND_FIRST_LEAF
            || resemblance == Resemblance.PORTS) {
          hash = Hashes.join(hash, part.ports());
        }
        for (int i = 0; i < counted; i++) {
          hash = Hashes.join(hash, all[children[i]]);
        }
        all[node] = part.wrapper() ? all[children[0]] : hash;
      }
      return all;
    }

    Map<Lookalikes, List<Integer>> unmatched(
        int[] siblings, Resemblance resemblance, boolean inPlace) {
      Map<Lookalikes, List<Integer>> groups = new HashMap<>();
      int after = NONE;
      for (int node : siblings) {
        int face = tree.face(node);
        if (partner[face] == NONE) {
          groups
              .computeIfAbsent(
                  new Lookalikes(hash(resemblance, node), after), unused -> new ArrayList<>(1))
              .add(node);
        } else if (inPlace) {
          after = isSaved ? face : partner[face];
        }
      }
      return groups;
    }

    /** By label, the only sibling that has it, or {@link #NONE} if there are several. */
    Map<Long, Integer> onlyOnes(int[] siblings) {
      Map<Long, Integer> byLabel = new HashMap<>();
      for (int node : siblings) {
        byLabel.merge(hash(Resemblance.LABEL, node), node, (first, later) -> NONE);
      }
      return byLabel;
    }
  }
}
