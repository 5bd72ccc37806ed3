package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;

import dev.espalier.ConditionNode;
import dev.espalier.Engines;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.testing.CallTrace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.FutureTask;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits hold on a thread with a 256 KB stack, and are refused clearly beyond. */
class LimitsTest extends Rig {
  private static final int DEPTH = 500;
  private static final int NODES = 1_000_000;
  private static final Node YES = alwaysSucceed();
  private static final ConditionNode OK = condition("ok", () -> true);

  private static final Map<String, UnaryOperator<Node>> LEVELS =
      Map.of(
          "sequence", node -> sequence(YES, YES, node),
          "reactive", node -> reactiveFallback(node, YES),
          "wide", node -> widen(node, 10),
          "parallel", node -> parallel(node, YES),
          "retry", node -> node.retry(2),
          "guard", node -> node.onlyWhile(OK),
          "finally", node -> node.finallyDo(() -> {}),
          "forEach", node -> forEach(List.of(1), Key.local("item", Integer.class), node),
          "custom", node -> CustomNodesTest.everyNth(Input.of(1), node));

  /** Runs in a JVM that never compiles a tick, as at start-up: compiled frames are smaller. */
  @Test
  @Tag("slow")
  void theDeepestTreesAreCheckedTickedHaltedAndBlamed(@TempDir Path folder) throws Exception {
    Path output = folder.resolve("output");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder jvm =
        new ProcessBuilder(
                java,
                "-XX:CompileCommand=quiet",
                "-XX:CompileCommand=exclude,dev/espalier/*.tick*",
                "-XX:CompileCommand=exclude,dev/espalier/internal/run/Halting.*",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    // Otherwise a thread may be given the larger stack of one that has ended.
    jvm.environment().put("GLIBC_TUNABLES", "glibc.pthread.stack_cache_size=0");
    int exit = jvm.start().waitFor();
    assertWithMessage("%s", Files.readString(output)).that(exit).isEqualTo(0);
  }

  public static void main(String[] arguments) throws Exception {
    for (String level : new TreeSet<>(LEVELS.keySet())) {
      System.out.println(level);
      // Up to 200 levels the engine uses its quick steps, which take more stack.
      for (int depth : List.of(level.equals("wide") ? 100 : 200, DEPTH)) {
        int kilobytes = level.equals("custom") && depth == DEPTH ? 512 : 256;
        onStack(kilobytes, () -> new LimitsTest().exercise(LEVELS.get(level), depth));
      }
    }
    onStack(256, new LimitsTest()::overflow);
  }

  private void exercise(UnaryOperator<Node> level, int depth) {
    for (boolean listens : List.of(true, false)) {
      TreeListener listener = listens ? new CallTrace() : null;
      TreeBuilder builder = Tree.builder(nest(leaf("A", "RRR!"), level, depth - 1));
      plant(listens ? builder.listener(listener) : builder);
      ticks("+A: RUNNING", "A: RUNNING");
      halts("-A");
      if (depth < DEPTH) {
        Engines.specialise(tree, listener);
      }
      ticks("+A: RUNNING");
      TickException e = tickThrows();
      assertThat(e).hasCauseThat().isSameInstanceAs(bug);
      assertThat(e.path().split("/", -1)).hasLength(depth);
      called("A -A");
    }
  }

  /** If the user's own code uses up the stack, that is a bug like any other. */
  private void overflow() {
    plant(
        parallel(
            leaf("A", "R"), nest(action("bottomless", this::recurse), Node::invert, DEPTH - 2)));
    assertThat(tickThrows()).hasCauseThat().isInstanceOf(StackOverflowError.class);
    called("+A -A");
  }

  private void recurse() {
    if (tree != null) {
      recurse();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {DEPTH + 1, 20_000})
  void aDeeperTreeIsRefused(int depth) throws Exception {
    onSmallStack(
        () -> {
          Node root = nest(YES, Node::invert, depth - 1);
          refused(
              "this tree is " + depth + " levels deep, and the limit is 500", () -> Tree.of(root));
        });
  }

  @Test
  @Tag("slow")
  void theLargestTreeRunsAndOneMoreNodeIsRefused() throws Exception {
    onSmallStack(
        () -> {
          Node last = leaf("A", "R");
          refused("more than 1000000 nodes", () -> Tree.of(widen(last, NODES)));
          plant(Tree.builder(widen(last, NODES - 1)).listener(new CallTrace()));
          assertThat(tree.definition().size()).isEqualTo(NODES);
          ticks("+A: RUNNING", "A: RUNNING");
          halts("-A");
        });
  }

  @Test
  void aTreeThatDoublesAtEachLevelIsRefusedWithoutBeingUnfolded() {
    refused("more than 1000000 nodes", () -> Tree.of(nest(YES, node -> sequence(node, node), 200)));
  }

  @Test
  void aLongChainOfMapsIsRefusedAndTheLongestIsRead() throws Exception {
    onSmallStack(
        () -> {
          Input<Integer> input = Input.of(0);
          for (int i = 0; i < 100; i++) {
            input = input.map(n -> n + 1);
          }
          Input<Integer> longest = input;
          Key<Integer> sum = Key.of("sum", Integer.class);
          plant(nest(setKey(sum, longest), Node::forceSuccess, DEPTH - 1));
          ticks(": SUCCESS");
          assertThat(tree.blackboard().get(sum)).isEqualTo(100);
          refused("the limit is 100", () -> longest.map(n -> n));
        });
  }

  private static Node widen(Node last, int width) {
    List<Node> children = new ArrayList<>(Collections.nCopies(width, YES));
    children.set(width - 1, last);
    return sequence(children);
  }

  private static Node nest(Node leaf, UnaryOperator<Node> level, int levels) {
    Node node = leaf;
    for (int i = 0; i < levels; i++) {
      node = level.apply(node);
    }
    return node;
  }

  private static void onSmallStack(Runnable test) throws Exception {
    onStack(256, test);
  }

  private static void onStack(int kilobytes, Runnable test) throws Exception {
    FutureTask<Void> task = new FutureTask<>(test, null);
    new Thread(null, task, "small stack", kilobytes * 1024L).start();
    task.get();
  }
}
