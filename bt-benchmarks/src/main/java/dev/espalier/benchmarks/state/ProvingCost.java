package dev.espalier.benchmarks.state;

import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.sequence;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.TreeDefinition;
import dev.espalier.spi.CustomNode;
import dev.espalier.verify.Explorer;
import dev.espalier.verify.Fact;
import dev.espalier.verify.Verdict;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import dev.espalier.xml.model.NodeModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Times whole proofs, each in a JVM of its own, from its start to its exit. */
public final class ProvingCost {
  private static final Path NAV2 =
      Path.of(System.getProperty("nav2", "../shared/btcpp/trees/nav2"));
  private static final Duration LIMIT = Duration.ofSeconds(5);
  private static final int ROUNDS = 3;

  private ProvingCost() {}

  /** Prints a row for each tree. */
  public static void report() throws IOException, InterruptedException {
    System.out.println("\n| tree | nodes | states | s |\n|---|--:|--:|--:|");
    for (String tree : List.of("checklist", "nav2", "mission", "roundRobins")) {
      if (tree.equals("nav2") && !Files.exists(NAV2)) {
        System.err.println("nav2: left out, as " + NAV2 + " is not here; name it with -Dnav2=");
      } else {
        measure(tree);
      }
    }
  }

  private static void measure(String tree) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder command =
        new ProcessBuilder(
                java,
                "-Xmx1g",
                "-Dnav2=" + NAV2,
                "-cp",
                System.getProperty("java.class.path"),
                ProvingCost.class.getName(),
                tree)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    double best = Double.MAX_VALUE;
    List<String> counts = List.of();
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      Process process = command.start();
      counts = new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
      if (process.waitFor() != 0) {
        throw new IllegalStateException(tree + " was not proved");
      }
      best = Math.min(best, (System.nanoTime() - start) / 1e9);
    }
    System.out.printf(
        Locale.ROOT, "| %s | %s | %s | %.1f |%n", tree, counts.get(0), counts.get(1), best);
  }

  /** Proves the named tree, and prints the numbers of its nodes and states. */
  public static void main(String[] args) {
    boolean isNav2 = args[0].equals("nav2");
    TreeDefinition tree =
        switch (args[0]) {
          case "checklist" -> checklist();
          case "nav2" -> nav2();
          case "mission" -> mission(Nodes::fallback);
          case "roundRobins" -> mission(Nodes::roundRobin);
          default -> throw new IllegalArgumentException("there is no tree '" + args[0] + "'");
        };
    Fact armOut = Fact.named("arm out").fromStartOf("extend").untilSuccessOf("stow");
    Verdict verdict =
        Explorer.of(tree)
            .never(
                "moves when it must not",
                now ->
                    isNav2
                        ? now.isRunning("Spin") && now.isRunning("NavigateWithReplanning")
                        : now.isRunning("goTo") && now.holds(armOut))
            .explore();
    if (!verdict.isProved()) {
      throw new IllegalStateException(verdict.toString());
    }
    System.out.println(tree.size());
    System.out.println(verdict.states());
  }

  private static Node work(String name) {
    return CustomNode.leaf(name).build(setup -> (frame, starting) -> Status.SUCCESS);
  }

  private static ConditionNode check(String name) {
    return condition(name, () -> true);
  }

  private static TreeDefinition checklist() {
    Node items = sequence(Collections.nCopies(50, fallback(check("check"), work("mend"))));
    return TreeDefinition.of(sequence(work("extend"), items, work("stow"), work("goTo")));
  }

  private static TreeDefinition nav2() {
    NodeRegistry models =
        NodeRegistry.builtIns().withModels(NAV2.resolve("nav2_behavior_tree/nav2_tree_nodes.xml"));
    Set<String> conditions =
        models.models().stream()
            .filter(model -> model.kind() == NodeModel.Kind.CONDITION)
            .map(NodeModel::id)
            .collect(Collectors.toSet());
    return XmlTrees.load(
        NAV2.resolve(
            "nav2_bt_navigator/behavior_trees/navigate_to_pose_w_replanning_and_recovery.xml"),
        models.stubbingUnknown(
            leaf -> conditions.contains(leaf.id()) ? check(leaf.id()) : work(leaf.id())));
  }

  /** Twelve stages that a charge or an emergency may interrupt, with retries and clean-ups. */
  private static TreeDefinition mission(Function<List<Node>, Node> remedy) {
    Node travel =
        recovery(
            2,
            reactiveSequence(check("isClear"), work("goTo")).timeout(LIMIT),
            remedy.apply(List.of(work("backUp"), work("wait"), work("honk"))));
    Node pick =
        sequence(
                work("extend"),
                parallel(work("grip").retry(3), work("watch")),
                fallback(check("isHeld"), work("regrip")))
            .finallyRun(work("stow"), LIMIT);
    Node stage = sequence(work("stow"), travel, pick.retry(2), work("report"));
    return TreeDefinition.of(
        reactiveFallback(
            sequence(check("isHit"), work("brake").urgent()),
            sequence(check("isLow").latchUntil(check("isFull")), work("stow"), work("goTo")),
            resumingSequence(Collections.nCopies(12, stage))));
  }
}
