package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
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
import dev.espalier.TreeListener;
import dev.espalier.testing.CallTrace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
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
          "wide", node -> widen(node, 600),
          "parallel", node -> parallel(node, YES),
          "retry", node -> node.retry(2),
          "guard", node -> node.onlyWhile(OK),
          "finally", node -> node.finallyDo(() -> {}),
          "forEach", node -> forEach(List.of(1), Key.local("item", Integer.class), node),
          "custom", node -> CustomNodesTest.everyNth(Input.of(1), node));

  static Set<String> levels() {
    return LEVELS.keySet();
  }

  @ParameterizedTest
  @MethodSource("levels")
  void theDeepestTreeIsCheckedTickedHaltedAndBlamed(String level) throws Exception {
    onSmallStack(
        () -> {
          Node root = nest(leaf("A", "RRR!"), LEVELS.get(level), DEPTH - 1);
          plant(Tree.builder(root).listener(new CallTrace()));
          ticks("+A: RUNNING", "A: RUNNING");
          halts("-A");
          if (!level.equals("wide")) {
            Engines.specialise(tree, true);
          }
          ticks("+A: RUNNING");
          TickException e = tickThrows();
          assertThat(e).hasCauseThat().isSameInstanceAs(bug);
          assertThat(e.path().split("/", -1)).hasLength(DEPTH);
          called("A -A");
        });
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
  void theLargestTreeRunsAndOneMoreNodeIsRefused() throws Exception {
    onSmallStack(
        () -> {
          Node last = leaf("A", "R");
          refused("more than 1000000 nodes", () -> Tree.of(widen(last, NODES)));
          plant(Tree.builder(widen(last, NODES - 1)).listener(new TreeListener() {}));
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
    FutureTask<Void> task = new FutureTask<>(test, null);
    new Thread(null, task, "small stack", 256 * 1024).start();
    task.get();
  }
}
