package dev.espalier.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.shapes.robot.Bin;
import dev.espalier.shapes.robot.BinNodes;
import dev.espalier.shapes.robot.Camera;
import dev.espalier.shapes.robot.CameraNodes;
import dev.espalier.shapes.robot.DriveNodes;
import dev.espalier.shapes.robot.LampNodes;
import dev.espalier.shapes.robot.Pose;
import dev.espalier.shapes.robot.PoseBin;
import dev.espalier.shapes.robot.PoseBinNodes;
import dev.espalier.shapes.robot.Speaker;
import dev.espalier.shapes.robot.SpeakerNodes;
import java.util.List;
import org.junit.jupiter.api.Test;

final class BindingTest {
  private static final Key<Pose> POSE = Key.of("pose", Pose.class);
  private static final Key<String> WORD = Key.of("word", String.class);
  private static final Key<Long> BIG = Key.of("big", Long.class);

  private final Speaker real = new Speaker();
  private final SpeakerNodes speaker = SpeakerNodes.of(real);

  private List<Object> said(Node node) {
    assertThat(Tree.builder(node).set(WORD, "hello").set(BIG, 5L).build().tick())
        .isEqualTo(SUCCESS);
    return real.said;
  }

  @Test
  void valuesAndInputsMixFreelyUpToThreePorts() {
    assertThat(
            said(
                sequence(
                    speaker.chord(1, BIG, 2), speaker.chord(Input.from(() -> 3), 4, Input.of(6f)))))
        .containsExactly("1 5 2.0", "3 4 6.0")
        .inOrder();
  }

  @Test
  void aKeyIsNeverTakenForAPlainObject() {
    Object disguised = WORD;
    Node all =
        sequence(
            speaker.say(WORD),
            speaker.say(disguised),
            speaker.note((byte) 1, (short) 2, 'c', WORD));

    assertThat(said(all)).containsExactly("hello", "hello", "1 2 c hello").inOrder();
    assertThrows(IllegalArgumentException.class, () -> speaker.all("said", WORD));
  }

  @Test
  void varargsAreCopied() {
    int[] numbers = {1, 2};
    Node list = sequence(speaker.list(WORD, numbers), speaker.list("none"), speaker.all("a", 1));
    numbers[0] = 9;

    assertThat(said(list)).containsExactly("hello[1, 2]", "none[]", "[a, 1]").inOrder();
  }

  @Test
  void aSupplierIsAPlainValue() {
    assertThat(said(speaker.ask(() -> "why?"))).containsExactly("why?");
  }

  @Test
  void aGenericMethodKeepsItsType() {
    assertThat(said(sequence(speaker.larger("world", WORD).into(WORD), speaker.say(WORD))))
        .containsExactly("world");
  }

  @Test
  void aGenericClassKeepsItsType() {
    BinNodes<String> bin = BinNodes.of(new Bin<>());

    assertThat(said(sequence(bin.put("nut"), bin.take().into(WORD), speaker.say(WORD))))
        .containsExactly("nut");
  }

  @Test
  void inheritedMethodsTakeTheSubclassesTypes() {
    var poseBin = new PoseBin();
    var bin = PoseBinNodes.of(poseBin);
    Node all =
        sequence(
            bin.put(new Pose(1, 2)),
            bin.take().into(POSE),
            bin.isEmpty(),
            bin.works(),
            bin.shine(40),
            speaker.say(POSE));

    assertThat(said(all)).containsExactly(new Pose(1, 2));
    assertThat(poseBin.brightness).isEqualTo(40);
  }

  @Test
  void anInterfaceHasNodesForAnyImplementation() {
    assertThat(said(LampNodes.of(real.said::add).shine(70))).containsExactly(70);
  }

  @Test
  void oneDefinitionServesManyRobots() {
    Key<Speaker> own = Key.of("speaker", Speaker.class);
    var definition = TreeDefinition.of(SpeakerNodes.of(own).say("mine"), own);
    var other = new Speaker();

    Tree.builder(definition).set(own, other).build().tick();

    assertThat(other.said).containsExactly("mine");
    assertThat(real.said).isEmpty();
  }

  @Test
  void aNamedObjectShowsInThePathOfAnError() {
    Tree tree = Tree.of(CameraNodes.of(new Camera(), "left").isClear());

    assertThat(assertThrows(TickException.class, tree::tick)).hasMessageThat().contains("left");
  }

  @Test
  void unboundNodesRunAsStubs() {
    Tree tree =
        Tree.builder(DriveNodes.unbound().moveTo(new Pose(1, 1)))
            .stub(DriveNodes.MoveToNode.class, RUNNING, SUCCESS)
            .build();

    assertThat(List.of(tree.tick(), tree.tick())).containsExactly(RUNNING, SUCCESS).inOrder();
  }
}
