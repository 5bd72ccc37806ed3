package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.file;
import static dev.espalier.xml.Rig.main;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.NodeInfo;
import dev.espalier.Nodes;
import dev.espalier.Problem;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.xml.tags.CppType;
import java.util.List;
import org.junit.jupiter.api.Test;

class RegistryTest {
  private static final NodeRegistry NODES = NodeRegistry.builtIns();

  @Test
  void aNodeMadeByHandTakesPortsAndChildren() {
    Rig rig =
        new Rig()
            .with(
                nodes ->
                    nodes
                        .with(
                            "Twice",
                            element ->
                                element.child().repeat(element.input("times", Integer.class, 2)))
                        .with(
                            "Store",
                            element ->
                                Nodes.setKey(
                                    element.output("to", Double.class),
                                    element.input("from", Double.class))));
    rig.load(main("<Twice><Store from='{a}' to='{b}' _post='a += 1'/></Twice>")).set("a", "1.5");
    rig.tick();
    assertThat(rig.tick()).isEqualTo("-> S");
    assertThat(rig.tree.blackboard().snapshot()).containsExactly("a", 3.5, "b", 2.5);
  }

  @Test
  void whatAFactoryLeavesUnusedIsReported() {
    assertThat(errors(main("<Act><Act/></Act>"))).contains("<Act> takes no children, but has 1");
    assertThat(Rig.of("<Act nam='a'/>").tree.definition().warnings().toString())
        .contains("warning: <Act> has no port 'nam'; did you mean 'name'?");
  }

  @Test
  void whatAFactoryThrowsIsAnErrorAtItsElement() {
    NodeRegistry nodes =
        NODES.with(
            "Bad",
            element -> {
              throw new IllegalStateException("no horn");
            });
    assertThat(errors(main("\n<Bad/>"), nodes))
        .isEqualTo(
            "<text>:2:1: error: <Bad> cannot be built: java.lang.IllegalStateException: no horn");
  }

  @Test
  void anIdIsRegisteredOnce() {
    NodeRegistry nodes = new Rig().nodes;
    assertThrows(
        IllegalArgumentException.class, () -> nodes.with("Act", element -> Nodes.alwaysFail()));

    assertThat(NODES.ids()).doesNotContain("Act");
  }

  @Test
  void aDryRunStubsUnknownLeavesParentsAndSubtrees() {
    String xml = main("<Mystery a='{b}'><Spin angle='1'/><SubTree ID='Absent' p='{q}'/></Mystery>");
    TreeDefinition definition = XmlTrees.parse(xml, NODES.stubbingUnknown());
    assertThat(definition.nodes().stream().map(NodeInfo::name))
        .containsExactly("Mystery", "Spin", "Absent")
        .inOrder();
    assertThat(Tree.of(definition).tick()).isEqualTo(SUCCESS);
    assertThat(
            Tree.of(XmlTrees.parse(xml, NODES.stubbingUnknown(leaf -> Nodes.alwaysFail()))).tick())
        .isEqualTo(FAILURE);
  }

  @Test
  void modelsAreEnoughToCheckAFileButNotToRunIt() {
    NodeRegistry models =
        NODES.withModels(
            TreeLibrary.parse(
                """
        <root BTCPP_format="4"><TreeNodesModel>
          <Action ID="Plan"><input_port name="goal" type="Pose"/><output_port name="path" type="Path" default="{path}"/></Action>
          <Action ID="Follow"><input_port name="path" type="Path"/><input_port name="speed" type="double"/></Action>
        </TreeNodesModel></root>"""));
    String sound =
        main("<Sequence><Plan goal='{goal}'/><Follow path='{path}' speed=''/></Sequence>");
    TreeCheck check = TreeLibrary.parse(sound).check(models);
    assertThat(check.problems()).isEmpty();
    assertThat(check.inputs())
        .containsExactly(new TreeCheck.Input("goal", CppType.parse("Pose"), true, "<text>:1:92"));
    assertThat(errors(sound, models)).contains("<Plan> is known only by its model");

    TreeCheck wrong = TreeLibrary.parse(main("<Follow speed='fast' pth='{p}'/>")).check(models);
    assertThat(wrong.isSound()).isFalse();
    assertThat(wrong.problems().stream().map(Problem::message))
        .containsExactly(
            "<Follow speed>: 'fast' is not a number",
            "<Follow> has no port 'pth'; did you mean 'path'?");
  }

  @Test
  void aCheckCoversTreesThatTheMainOneNeverCalls() {
    String xml =
        file(
            "<BehaviorTree ID='Main'><AlwaysSuccess/></BehaviorTree><BehaviorTree ID='Spare'><Sleep/></BehaviorTree>");
    assertThat(XmlTrees.parse(xml, NODES).size()).isEqualTo(1);
    assertThat(TreeLibrary.parse(xml).check(NODES).isSound()).isFalse();
    assertThat(TreeLibrary.parse(xml).check("Main", NODES).isSound()).isTrue();
  }

  @Test
  void aMisspeltConditionIsRefusedAndAnEditorsMarkIsNot() {
    for (String slip : List.of("_skipif", "_skip_if", "_whlie", "_Post", "_onSucess", "skipIf")) {
      assertThat(errors(main("<Act " + slip + "='true'/>"))).contains("did you mean '_");
    }
    TreeDefinition marked =
        XmlTrees.parse(main("<AlwaysSuccess _description='x' _uid='1' _pose='2'/>"), NODES);
    assertThat(marked.warnings().stream().map(Problem::message))
        .containsExactly("'_pose' is ignored; did you mean '_post'?");
  }

  @Test
  void aMisspeltPortOfAFactoryDoesNotLeaveItsDefaultInForce() {
    NodeRegistry nodes =
        NODES.with(
            "Hum", element -> Nodes.alwaysFail().retry(element.input("times", Integer.class, 9)));

    assertThat(errors(main("<Hum tims='1'/>"), nodes)).contains("did you mean 'times'?");
  }

  @Test
  void aMisspeltAutoremapIsRefused() {
    String xml =
        file(
            "<BehaviorTree ID='Main'><SubTree ID='S' _autoRemap='true'/></BehaviorTree><BehaviorTree ID='S'><AlwaysSuccess/></BehaviorTree>");
    assertThat(errors(xml)).contains("did you mean '_autoremap'?");
  }

  @Test
  void aUsersTextStaysTextInAMessage() {
    assertThat(errors(main("<Sleep msec='&#27;[2J&#10;'/>"))).contains("'\\u001b[2J\\n'");
  }
}
