package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Snapshot;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Recorder;
import dev.espalier.testing.Replay;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Agents that each make a tree of their own object, far more of them than keep a program each. */
final class SwarmTest {
  private static final int AGENTS = 150;

  static final class Agent {
    final List<String> calls = new ArrayList<>();
    double thirst;

    @Condition
    boolean isThirsty() {
      return thirst > 0;
    }

    @Action(onHalt = "stop", restartable = true)
    Status walk(double speed) {
      calls.add("walk " + speed);
      return Status.RUNNING;
    }

    void stop() {
      calls.add("stop");
    }
  }

  private static Node life(Agent agent, Node walk) {
    return reactiveFallback(
        sequence(
            SwarmTest_AgentNodes.of(agent).isThirsty(),
            action("drink", () -> agent.calls.add("drink"))),
        walk.finallyDo(() -> agent.calls.add("rest")));
  }

  private static Node life(Agent agent) {
    return life(agent, SwarmTest_AgentNodes.of(agent).walk(() -> agent.calls.size()));
  }

  private static Tree lastOf(Supplier<Node> roots) {
    for (int i = 1; i < AGENTS; i++) {
      Tree.of(roots.get()).close();
    }
    return Tree.of(roots.get());
  }

  @Test
  void eachAgentIsDrivenThroughItsOwnObjectLambdasAndSuppliers() {
    List<Agent> agents = Stream.generate(Agent::new).limit(AGENTS).toList();
    List<Tree> trees = agents.stream().map(agent -> Tree.of(life(agent))).toList();

    trees.forEach(Tree::tick);
    agents.forEach(agent -> agent.thirst = 1);
    trees.forEach(Tree::tick);

    agents.forEach(
        agent ->
            assertThat(agent.calls).containsExactly("walk 0.0", "drink", "stop", "rest").inOrder());
    assertThat(trees.get(AGENTS - 1).definition().root())
        .isSameInstanceAs(trees.get(AGENTS - 2).definition().root());
  }

  @Test
  void aTreeKnowsItsOwnNodesAndNoOthers() {
    List<Node> walks = new ArrayList<>();
    try (Tree tree =
        lastOf(
            () -> {
              Agent agent = new Agent();
              walks.add(SwarmTest_AgentNodes.of(agent).walk(1));
              return life(agent, walks.get(walks.size() - 1));
            })) {
      tree.tick();

      assertThat(tree.status(walks.get(AGENTS - 1))).isEqualTo(Status.RUNNING);
      assertThrows(IllegalArgumentException.class, () -> tree.status(walks.get(AGENTS - 2)));
    }
  }

  @Test
  void otherArgumentsAreNotTakenForTheSwarms() {
    lastOf(() -> SwarmTest_AgentNodes.of(new Agent()).walk(1)).close();
    Agent agent = new Agent();

    try (Tree tree = Tree.of(SwarmTest_AgentNodes.of(agent).walk(2))) {
      tree.tick();
    }

    assertThat(agent.calls).containsExactly("walk 2.0", "stop").inOrder();
  }

  @Test
  void oneObjectInPlaceOfTwoIsStillAFight() {
    BiFunction<Agent, Agent, Node> pair =
        (left, right) ->
            parallel(
                Stream.of(left, right)
                    .map(agent -> SwarmTest_AgentNodes.of(agent).walk(1))
                    .toList());
    lastOf(() -> pair.apply(new Agent(), new Agent())).close();
    Agent alone = new Agent();

    WiringException refusal =
        assertThrows(WiringException.class, () -> Tree.of(pair.apply(alone, alone)));

    assertThat(refusal.problems().get(0).place()).startsWith("SwarmTest.java:");
  }

  @Test
  void aSecondTreeOnAnAgentStopsItsFirstAndNoOther() {
    lastOf(() -> life(new Agent())).close();
    Agent agent = new Agent();
    try (Tree first = Tree.of(life(agent));
        Tree other = Tree.of(life(new Agent()));
        Tree second = Tree.of(first.definition())) {
      first.tick();
      other.tick();
      second.tick();

      assertThat(first.isStopped()).isTrue();
      assertThat(other.isStopped()).isFalse();
      assertThat(agent.calls).containsExactly("walk 0.0", "stop", "rest", "walk 3.0").inOrder();
    }
  }

  @Test
  void theLastAgentsNodesHaveThePlacesOfTheFirsts() {
    Function<Tree, List<String>> places =
        tree -> tree.definition().nodes().stream().map(NodeInfo::place).toList();
    List<String> first = places.apply(Tree.of(life(new Agent())));

    assertThat(places.apply(lastOf(() -> life(new Agent())))).isEqualTo(first);
  }

  @Test
  void kindsThatDifferOnlyInTheirLambdasEachShareAProgramWhenBuiltByTurns() {
    List<NodeInfo> roots = new ArrayList<>();
    for (int i = 0; i < AGENTS; i++) {
      Agent agent = new Agent();
      roots.add(TreeDefinition.of(action("greet", () -> agent.calls.add("hello"))).root());
      roots.add(TreeDefinition.of(action("greet", () -> agent.calls.add("grunt"))).root());
    }

    assertThat(Set.copyOf(roots.subList(AGENTS, 2 * AGENTS))).hasSize(2);
  }

  @Test
  void aNodeWithAnotherLambdaKeepsItsOwnLineStraightAfterASwarm() {
    Supplier<Node> other = () -> action("wave", () -> {});
    String line = TreeDefinition.of(other.get()).root().place();
    lastOf(() -> action("wave", () -> {})).close();

    assertThat(TreeDefinition.of(other.get()).root().place()).isEqualTo(line);
  }

  @Test
  void anAgentIsRecordedSavedAndRestoredLikeAnyTree() {
    lastOf(() -> life(new Agent())).close();
    MemoryRecorder recorder = Recorder.inMemory(1 << 20);
    Agent next = new Agent();
    Snapshot saved;
    try (Tree tree = Tree.builder(life(new Agent())).listener(recorder).build()) {
      tree.tick();
      saved = Snapshot.fromBytes(tree.save().toBytes());
    }

    try (Tree tree = Tree.builder(life(next)).restore(saved).build()) {
      assertThat(tree.status()).isEqualTo(Status.RUNNING);
    }
    assertThat(Replay.of(recorder.recording(), life(next)).run().divergence()).isEmpty();
  }

  @Test
  void theSharedProgramKeepsNoAgentAlive() {
    List<WeakReference<Agent>> agents = new ArrayList<>();
    Tree last =
        lastOf(
            () -> {
              Agent agent = new Agent();
              agents.add(new WeakReference<>(agent));
              return life(agent);
            });

    System.gc();

    assertThat(agents.stream().filter(agent -> agent.get() != null).count()).isEqualTo(1);
    last.close();
  }
}
