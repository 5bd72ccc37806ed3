package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.ifThenElse;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.switchOn;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("espalier") // Some of these trees are odd on purpose.
class HaltingTest extends Stage {
  @Test
  void cleanUpFollowsTheStopInnermostFirst() {
    plant(work("Reach", "R").finallyDo(note("unclamp")).finallyDo(note("lamp off")));
    tree.halt();
    called();
    tick(RUNNING, "start Reach");
    tree.halt();
    called("halt Reach", "unclamp", "lamp off");
  }

  static Stream<UnaryOperator<Node>> everyParent() {
    Duration hour = ofHours(1);
    return Stream.of(
        Nodes::sequence,
        Nodes::sequenceWithMemory,
        Nodes::reactiveSequence,
        Nodes::fallback,
        Nodes::reactiveFallback,
        Nodes::resumingSequence,
        Nodes::parallel,
        Nodes::reactiveParallel,
        Nodes::race,
        Nodes::deadline,
        Nodes::pipelineSequence,
        Nodes::roundRobin,
        node -> deadline(waitFor(hour), node),
        node -> ifThenElse(alwaysSucceed(), node, alwaysFail()),
        node -> ifThenElse(alwaysFail(), alwaysFail(), node),
        node -> switchOn(Input.of(1)).when(1, node),
        node -> forEach(List.of(1), Key.of("item", Integer.class), node),
        node -> forEach(List.of(1), Key.of("item", Integer.class), node).resuming(),
        node -> recovery(1, node, alwaysFail()),
        node -> recovery(1, alwaysFail(), node),
        Node::invert,
        Node::forceSuccess,
        Node::forceFailure,
        Node::retryForever,
        Node::repeatForever,
        Node::untilFailure,
        Node::runOnce,
        node -> node.retry(2),
        node -> node.repeat(2),
        node -> node.timeout(hour),
        node -> node.delay(Duration.ZERO),
        node -> node.cooldown(hour),
        node -> node.rateLimit(hour),
        node -> node.skipIf(alwaysFail()),
        node -> node.onlyWhile(alwaysSucceed()),
        node -> node.finallyDo(() -> {}));
  }

  @ParameterizedTest
  @MethodSource("everyParent")
  void anAbandonedActionIsHaltedOnceUnderAnyParent(UnaryOperator<Node> parent) {
    Node fetch = sequence(parent.apply(work("Fetch", "R")));
    plant(reactiveFallback(reactiveSequence(check("Wanted", "SF"), fetch), work("Idle", "R")));
    tick(RUNNING, "Wanted?", "start Fetch");
    tick(RUNNING, "Wanted?", "halt Fetch", "start Idle");
    tree.close();
    called("halt Idle");
  }

  @Test
  void onlyWhatRunsIsHalted() {
    plant(sequence(work("A", "RS"), work("B", "R"), work("C", "R")));
    tick(RUNNING, "start A");
    tick(RUNNING, "tick A", "start B");
    tree.halt();
    tree.halt();
    tree.close();
    called("halt B");
  }

  @ParameterizedTest
  @ValueSource(strings = {"action", "condition", "listener", "converter"})
  void anExceptionHaltsEverythingEvenIfAHaltThrowsToo(String thrower) {
    RuntimeException jam = new IllegalStateException("Drive cannot stop");
    RuntimeException bug = new IllegalStateException("Scan is broken");
    actor.whenHalted("Drive", () -> fail(jam));
    Set<NodeInfo> running = new HashSet<>();
    TreeListener listener =
        new TreeListener() {
          @Override
          public void nodeStarted(Tree tree, NodeInfo node) {
            running.add(node);
          }

          @Override
          public void nodeResumed(Tree tree, NodeInfo node) {
            if (thrower.equals("listener") && node.name().equals("Scan")) {
              throw bug;
            }
          }

          @Override
          public void nodeFinished(Tree tree, NodeInfo node, Status status, Throwable cause) {
            running.remove(node);
          }

          @Override
          public void nodeHalted(Tree tree, NodeInfo node) {
            running.remove(node);
          }
        };
    Node scan =
        switch (thrower) {
          case "action" -> work("Scan", "R!");
          case "condition" -> work("Scan", "R").onlyWhile(check("Lidar", "S!").named("Scanner"));
          case "converter" -> {
            Input<String> name = Input.of(actor.script("Scan", "R"));
            yield ActorNodes.of(actor)
                .work(name)
                .onlyWhile(
                    ActorNodes.of(actor)
                        .check(
                            Input.of(actor.script("Lidar", "S"))
                                .map(each -> tree.status() == RUNNING ? fail(bug) : each))
                        .named("Scanner"));
          }
          default -> work("Scan", "R");
        };
    plant(parallel(work("Drive", "R"), work("Lift", "R"), scan), listener);
    tree.tick();
    actor.calls.clear();

    TickException e = assertThrows(TickException.class, tree::tick);

    assertThat(e.path()).containsMatch("^parallel/(Scan|onlyWhile/Scanner)$");
    assertThat(e).hasCauseThat().hasMessageThat().endsWith("is broken");
    assertThat(e.getSuppressed()).asList().containsExactly(jam);
    assertThat(actor.calls.stream().filter(call -> call.startsWith("halt")))
        .containsExactly("halt Drive", "halt Lift", "halt Scan");
    assertThat(running).isEmpty();
  }

  private static String fail(RuntimeException e) {
    throw e;
  }

  @Test
  void aHaltFromAHaltHookDoesNotRecurse() {
    actor.whenHalted("A", () -> tree.halt());
    actor.whenHalted("B", () -> tree.halt());
    plant(parallel(work("A", "R"), work("B", "R")));
    tick(RUNNING, "start A", "start B");
    tree.halt();
    called("halt A", "halt B");
    tick(RUNNING, "start A", "start B");
  }

  @Test
  void aHaltFromATickTakesEffectBeforeItReturnsAndANestedTickIsRefused() {
    Runnable meddle =
        () -> {
          assertThrows(IllegalStateException.class, tree::tick);
          tree.halt();
        };
    plant(parallel(work("A", "R"), action("meddle", meddle), work("B", "R")));
    tree.tick();
    called("start A", "start B", "halt A", "halt B");
    assertThat(tree.status()).isEqualTo(IDLE);
  }

  @Test
  void aHaltClearsATimer() {
    plant(work("A", "S").delay(ofMillis(100)));
    tick(RUNNING);
    clock.advance(ofMillis(60));
    tree.halt();
    tickAt(ofMillis(70), RUNNING);
    tickAt(ofMillis(120), RUNNING);
    tickAt(ofMillis(170), SUCCESS, "start A");
  }

  @Test
  void aHaltClearsACounter() {
    plant(work("B", "FRF").retry(3));
    tick(RUNNING, "start B");
    tick(RUNNING, "start B");
    tree.halt();
    tick(RUNNING, "halt B", "start B");
    tick(RUNNING, "start B");
    tick(FAILURE, "start B");
  }

  @Test
  void aHaltKeepsDeliberateMemoryAndAResetClearsIt() {
    Node job = resumingSequence(work("Once", "S").runOnce(), work("A", "S"), work("B", "R"));
    plant(reactiveSequence(check("Charged", "SFS"), job));
    tick(RUNNING, "Charged?", "start Once", "start A", "start B");
    tick(FAILURE, "Charged?", "halt B");
    tick(RUNNING, "Charged?", "start B");
    tree.reset();
    tick(RUNNING, "halt B", "Charged?", "start Once", "start A", "start B");
  }
}
