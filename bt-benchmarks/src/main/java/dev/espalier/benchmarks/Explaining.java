package dev.espalier.benchmarks;

import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Tree;
import dev.espalier.benchmarks.workload.RobotBlueprint;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.benchmarks.workload.SimulatedRobotNodes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times {@code explain()} and its text, in a JVM that has only built and ticked the tree. */
public final class Explaining {
  private static final int FAILURES = 100_000;

  private Explaining() {}

  static void report() throws IOException, InterruptedException {
    Table.start("`explain().toString()`", "nodes", "first call, us", "warm, us");
    for (String tree : List.of("robot", "wide", "deep")) {
      Jvm.run(Explaining.class, tree);
    }
  }

  /** Prints the row of one tree. */
  public static void main(String[] args) {
    SimulatedRobot robot = new SimulatedRobot(0);
    robot.update();
    try (Tree tree = Tree.of(root(args[0], SimulatedRobotNodes.of(robot)))) {
      tree.tick();
      long first = time(tree);
      long[] later = new long[args[0].equals("robot") ? 200_000 : 60];
      for (int i = 0; i < later.length; i++) {
        later[i] = time(tree);
      }
      Arrays.sort(later);
      Table.row(args[0], tree.definition().size(), first / 1e3, later[later.length / 2] / 1e3);
    }
  }

  private static long time(Tree tree) {
    long start = System.nanoTime();
    if (tree.explain().toString().isEmpty()) {
      throw new IllegalStateException("the explanation is empty");
    }
    return System.nanoTime() - start;
  }

  /** In the large trees every leaf has failed, and so is a reason. */
  private static Node root(String name, SimulatedRobotNodes robot) {
    if (name.equals("robot")) {
      return BlueprintNodes.of(RobotBlueprint.grow(1), robot);
    }
    List<Node> leaves = new ArrayList<>();
    for (int i = 0; i < FAILURES; i++) {
      leaves.add(robot.zoneA(-i - 1));
    }
    Node root = Nodes.fallback(leaves);
    for (int level = 0; name.equals("deep") && level < 400; level++) {
      root = Nodes.sequence(robot.plan(), root);
    }
    return root;
  }
}
