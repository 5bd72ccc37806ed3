package dev.espalier.loading;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Problem;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.loading.Courier.Pose;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeLibrary;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** A tree from a file, as a node of a tree in Java. */
class SubtreeTest {
  private static final Key<Integer> VOLUME = Key.of("volume", Integer.class);
  private static final Key<Pose> CUP = Key.of("cup", Pose.class);

  private final Courier courier = new Courier();
  private final CourierNodes robot = CourierNodes.of(courier);
  private final NodeRegistry nodes = NodeRegistry.builtIns().with(robot);

  private Node file(String body, Key<?>... shared) {
    String xml =
        "<root BTCPP_format='4'><BehaviorTree ID='Job'><Sequence>\n%s</Sequence></BehaviorTree></root>";
    return TreeLibrary.parse(xml.formatted(body)).subtree(nodes, shared);
  }

  private static String refusal(Executable attempt) {
    return assertThrows(WiringException.class, attempt).getMessage();
  }

  @Test
  void aSafetyLayerStopsTheMissionBeforeItsOwnCommand() {
    Path file = Path.of("src/test/resources/loading/deliver.xml");

    Node mission = TreeLibrary.read(file).subtree(nodes, VOLUME, CUP);
    Node safe = reactiveFallback(sequence(robot.inDanger(), robot.retreat()), mission);
    try (Tree tree = Tree.builder(safe).set(VOLUME, 3).build()) {
      tree.tick();
      assertThat(tree.blackboard().get(CUP)).isEqualTo(new Pose(3, 4));
      assertThat(tree.explain().toString()).contains("Deliver/Sequence/MoveTo");
      assertThat(tree.definition().warnings()).isEmpty();
      courier.danger = true;
      tree.tick();
    }

    assertThat(courier.calls)
        .containsExactly("say(coming, 3)", "moveTo(3.0, 4.0, 0.8)", "stop", "retreat", "stop")
        .inOrder();
  }

  @Test
  void valuesCrossInBothDirectionsInTheKeysOwnType() {
    Key<List<Integer>> stops = new Key<List<Integer>>("stops") {}.local();
    Key<Object> anything = Key.of("anything", Object.class);
    Node job =
        file(
            "<Script code='volume *= 2; anything += 1'/><FindCup result='{cup}'/><SetBlackboard output_key='stops' value='4;7'/>",
            VOLUME,
            CUP,
            stops,
            anything);
    Tree tree =
        Tree.of(
            sequence(
                setKey(VOLUME, 4),
                setKey(anything, 1.5),
                job,
                robot.say("hi", VOLUME),
                robot.tour(stops),
                robot.moveTo(CUP)));

    tree.tick();

    assertThat(courier.calls)
        .containsExactly("say(hi, 8)", "tour([4, 7])", "moveTo(3.0, 4.0, 0.5)")
        .inOrder();
    assertThat(tree.blackboard().get(anything)).isEqualTo(2.5);
    tree.close();
  }

  @Test
  void aFileSeesThatTheOuterTreeOrAnotherFileWroteAKeyAgain() {
    Node watch = file("<WasEntryUpdated entry='cup'/>", CUP);
    Tree tree =
        Tree.of(
            sequence(
                sequence(robot.inDanger(), robot.findCup().into(CUP)).forceSuccess(),
                sequence(robot.atGoal(), file("<FindCup result='{cup}'/>", CUP)).forceSuccess(),
                watch));
    courier.danger = true;
    assertThat(List.of(tree.tick(), tree.tick())).containsExactly(SUCCESS, SUCCESS);
    courier.danger = false;
    assertThat(tree.tick()).isEqualTo(FAILURE);
    courier.arrived = true;
    assertThat(tree.tick()).isEqualTo(SUCCESS);
  }

  @Test
  void entriesThatAreNotSharedAreTheFilesOwn() {
    Node job = file("<Script code=\"volume := 'loud'\"/>");
    Tree tree = Tree.of(sequence(setKey(VOLUME, 4), job, file("<Script code='volume := 0.5'/>")));

    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(tree.blackboard().snapshot()).containsExactly("volume", 4);
  }

  @Test
  void anInputThatIsNotSharedIsRefusedAtItsLine() {
    assertThat(refusal(() -> file("<MoveTo goal='{cup}'/>")))
        .contains(
            "<text>:2:9: error: nothing writes the key 'cup', and it is not shared; give subtree(...) a key of that name");
    assertThat(refusal(() -> file("<MoveTo goal='{cupp}'/>", CUP))).contains("did you mean 'cup'?");
    assertThat(
            TreeDefinition.of(file("<Shift gear='LOW' within='{limit}'/>")).warnings().toString())
        .contains("nothing writes the key 'limit', and it is not shared");
  }

  @Test
  void aSharedKeyHasOneType() {
    assertThat(refusal(() -> file("<MoveTo goal='{volume}'/>", VOLUME)))
        .contains(
            "<MoveTo goal> reads 'volume' as Pose, but the key that is shared is of type Integer");
    assertThat(refusal(() -> file("<SetBlackboard output_key='volume' value='loud'/>", VOLUME)))
        .contains("'loud'");
    Node other = setKey(Key.of("cup", String.class), "tea");
    assertThat(refusal(() -> Tree.of(sequence(other, file("<FindCup result='{cup}'/>", CUP)))))
        .contains("Give the two keys different names, or one type.");
    assertThrows(IllegalArgumentException.class, () -> file("<FindCup/>", CUP, CUP.local()));
  }

  @Test
  void theFlowOfKeysIsCheckedAcrossTheSeam() {
    assertThat(refusal(() -> Tree.of(file("<MoveTo goal='{cup}'/>", CUP))))
        .contains("Job reads 'cup' before any node has written it");
    Node perhaps = file("<Fallback><InDanger/><FindCup result='{cup}'/></Fallback>", CUP);
    assertThat(refusal(() -> Tree.of(sequence(perhaps, robot.moveTo(CUP)))))
        .contains("moveTo reads 'cup', which may be unset here");
    assertThat(refusal(() -> Tree.of(parallel(robot.findCup().into(CUP), perhaps))))
        .contains("both write 'cup' in different branches");
  }

  @Test
  void actuatorsAreCheckedAcrossTheSeam() {
    assertThat(refusal(() -> Tree.of(parallel(robot.retreat(), file("<MoveTo goal='1;2'/>")))))
        .contains("both use the actuator 'stop()'");
  }

  @Test
  void whatIsOnlyAWarningInAFileStaysOne() {
    String xml =
        """
        <root main_tree_to_execute='Job'>
          <BehaviorTree ID='Job'><Sequence>
            <Fallback><InDanger/><FindCup result='{cup}'/></Fallback>
            <Parallel success_count='0'><AlwaysSuccess/></Parallel>
            <SubTree ID='Go' goal='{cup}' speed='0.2'/>
          </Sequence></BehaviorTree>
          <BehaviorTree ID='Go'><MoveTo goal='{goal}' speed='{speed}'/></BehaviorTree>
        </root>
        """;
    TreeLibrary library = TreeLibrary.parse(xml);

    try (Tree tree = Tree.of(sequence(alwaysSucceed(), library.subtree("Job", nodes)))) {
      assertThat(tree.tick()).isEqualTo(RUNNING);
      assertThat(tree.definition().warnings()).hasSize(2);
      assertThat(tree.definition().warnings().stream().map(Problem::message).toList())
          .isEqualTo(
              library.load(nodes).warnings().stream()
                  .map(alone -> alone.message().replace("'cup'", "'Job/cup'"))
                  .toList());
    }
  }
}
