package dev.espalier.benchmarks.state;

import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Snapshot;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;

/** Prints what saving and restoring cost for each node, in trees of growing size. */
public final class SavingCost {
  private static final int ROUNDS = 7;

  record Pose(double x, double y) {}

  private SavingCost() {}

  /** Prints a row for each size. */
  public static void main(String[] args) {
    for (int i = 0; i < 30; i++) {
      var unused = row(250);
    }
    System.out.println("nodes | bytes | save | restore | restore, edited (each for a node; ns)");
    for (int branches : new int[] {250, 2_500, 25_000}) {
      System.out.println(row(branches));
    }
  }

  private static String row(int branches) {
    TreeDefinition same = mission(branches, false);
    TreeDefinition edited = mission(branches, true);
    try (Tree tree = Tree.builder(same).haltOnExit(false).build()) {
      tree.tick();
      byte[] bytes = tree.save().toBytes();
      int nodes = same.size();
      return String.format(
          Locale.ROOT,
          "%d | %d | %d | %d | %d",
          nodes,
          bytes.length / nodes,
          best(() -> tree.save().toBytes()) / nodes,
          best(() -> Tree.builder(same).restore(Snapshot.fromBytes(bytes)).build()) / nodes,
          best(() -> Tree.builder(edited).restore(Snapshot.fromBytes(bytes)).build()) / nodes);
    }
  }

  /** All branches are running namesakes with a local key. The edit changes a literal in each. */
  private static TreeDefinition mission(int branches, boolean edited) {
    List<Node> all = new ArrayList<>();
    for (int i = 0; i < branches; i++) {
      Key<Pose> goal = Key.local("goal", Pose.class);
      all.add(
          sequence(
              setKey(goal, new Pose(i, 0)), waitFor(Duration.ofHours(edited ? 2 : 1)).retry(3)));
    }
    return TreeDefinition.of(parallel(all));
  }

  private static long best(Supplier<Object> work) {
    long best = Long.MAX_VALUE;
    for (int i = 0; i < ROUNDS; i++) {
      long start = System.nanoTime();
      Objects.requireNonNull(work.get());
      best = Math.min(best, System.nanoTime() - start);
    }
    return best;
  }
}
