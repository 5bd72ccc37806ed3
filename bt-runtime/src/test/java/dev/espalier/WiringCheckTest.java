package dev.espalier;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class WiringCheckTest {
  private static final Key<String> ROUTE = Key.of("route", String.class);
  private static final Key<String> GOAL = Key.of("goal", String.class);
  private static final Node PLAN =
      CustomNode.leaf("plan")
          .writes("route", ROUTE)
          .build(setup -> (frame, starting) -> Status.FAILURE);
  private static final Node FOLLOW = copyKey(ROUTE, GOAL.local()).named("follow");

  private static List<Problem> refusal(Node root) {
    return assertThrows(WiringException.class, () -> Tree.of(root)).problems();
  }

  private static Node passingOn(CustomNode decorator) {
    return decorator.build(
        setup -> {
          Child child = setup.child(0);
          return (frame, starting) -> child.tick(frame);
        });
  }

  @Test
  void aRefusalHasEveryProblemWithItsPathAndPlace() {
    Node wrapped = Loaders.asWrapper(passingOn(CustomNode.decorator("hidden", FOLLOW.retry(2))));
    List<Problem> problems = refusal(sequence(wrapped, parallel(alwaysSucceed()).failAt(2)));

    assertThat(problems.stream().map(Problem::path))
        .containsExactly("sequence/retry/follow", "sequence/parallel")
        .inOrder();
    assertThat(problems.get(0).toString())
        .matches(
            "WiringCheckTest.java:\\d+: error: follow reads 'route' before any node has written"
                + " it.*set\\(ROUTE, ...\\). \\(at sequence/retry/follow\\)");
  }

  @Test
  void keysThatAreSetOrExternalCountAsWritten() {
    assertThat(Tree.builder(FOLLOW).set(ROUTE, "home").build().tick()).isEqualTo(Status.SUCCESS);
    assertThat(Tree.builder(FOLLOW).external(ROUTE).build().definition().warnings()).isEmpty();
  }

  @Test
  void anOldOutputIsRefusedInJavaAndAWarningInAFile() {
    Node root = sequence(PLAN.forceSuccess(), FOLLOW);
    assertThat(refusal(root).get(0).message()).contains("can fail without writing it");

    Node inFile = sequence(PLAN.forceSuccess(), Loaders.locate(FOLLOW, "a.xml", 1, 1));
    List<Problem> warnings = Bridge.api().defineLeniently(inFile, List.of(), List.of()).warnings();
    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0).message()).startsWith("follow reads 'route', which may be unset");
    assertThat(warnings.get(0).message()).endsWith("Write it on every path that leads here.");
  }

  @Test
  void aLenientDefinitionListsItsInputs() {
    Key<String> hint = Key.of("hint", String.class);
    var definition =
        Bridge.api()
            .defineLeniently(
                sequence(isSet(hint), FOLLOW, copyKey(GOAL, ROUTE)), List.of(), List.of());

    assertThat(definition.requiredInputs()).containsExactly(GOAL);
    assertThat(definition.optionalInputs()).containsExactly(hint, ROUTE).inOrder();
    assertThat(definition.warnings()).isEmpty();
  }

  @Test
  void aSlowCheckInAReactiveParentIsAWarningThatNamesBothNodes() {
    Node ask = activity("askServer", () -> () -> Status.RUNNING);
    Node move = activity("move", () -> () -> Status.RUNNING);

    List<Problem> warnings = TreeDefinition.of(reactiveSequence(ask, move)).warnings();
    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0).message()).containsMatch("^askServer .* which halts move\\.");
  }

  @Test
  void aCustomParentThatDeclaresItsFlowIsCheckedAsThatBuiltIn() {
    Node plain = passingOn(CustomNode.decorator("logged", PLAN));
    Node logged = passingOn(CustomNode.decorator("logged", PLAN).flowsLike("finallyDo"));
    Node forgiving = passingOn(CustomNode.decorator("forgiving", PLAN).flowsLike("forceSuccess"));

    assertThat(TreeDefinition.of(sequence(plain, FOLLOW)).warnings()).hasSize(1);
    assertThat(TreeDefinition.of(sequence(logged, FOLLOW)).warnings()).isEmpty();
    assertThat(refusal(sequence(forgiving, FOLLOW))).hasSize(1);
  }

  @Test
  void aFlowThatCannotFitIsRefusedWhereItIsDeclared() {
    CustomNode node = CustomNode.decorator("logged", PLAN);
    assertThrows(IllegalArgumentException.class, () -> node.flowsLike("sequins"));
    assertThrows(IllegalArgumentException.class, () -> node.flowsLike("recovery"));
  }

  @Test
  void theDeepestTreeIsCheckedOnASmallStack() throws Exception {
    Node deep = FOLLOW;
    for (int depth = 1; depth < 500; depth++) {
      deep = depth % 2 == 0 ? parallel(deep) : sequence(deep, setKey(GOAL, "dock"));
    }
    Node root = deep;
    var task = new FutureTask<>(() -> refusal(root));
    new Thread(null, task, "small stack", 128 * 1024).start();
    assertThat(task.get()).hasSize(1);
  }

  @Test
  void aMappedKeyIsNeededUnlessItHasAFallback() {
    assertThat(refusal(setKey(GOAL, ROUTE.map(String::trim)))).hasSize(1);
    Node copes = setKey(GOAL, ROUTE.orElse("home").map(String::trim));
    assertThat(TreeDefinition.of(copes).warnings()).isEmpty();
  }
}
