package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.file;
import static dev.espalier.xml.Rig.main;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Problem;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.debug.ChangeLogger;
import dev.espalier.debug.Render;
import dev.espalier.spi.CustomNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is ordinary in files that were written for BehaviorTree.CPP. */
class OtherTeamsFilesTest {
  record Pose(double x, int y) {}

  private static final NodeRegistry BUILT_INS = NodeRegistry.builtIns();
  private static final NodeRegistry STUBS = BUILT_INS.stubbingUnknown();

  private static String tree(String id, String body) {
    return "<BehaviorTree ID='" + id + "'>" + body + "</BehaviorTree>";
  }

  private static String models(String entries) {
    return "<TreeNodesModel>" + entries + "</TreeNodesModel>";
  }

  private static List<String> problems(String xml) {
    TreeLibrary library = TreeLibrary.parse(xml);
    return library.check(BUILT_INS.withModels(library)).problems().stream()
        .map(Problem::message)
        .toList();
  }

  private static Node reading(XmlElement element, Input<?> input) {
    return CustomNode.leaf(element.id())
        .reads("goal", input)
        .build(setup -> (frame, starting) -> Status.RUNNING);
  }

  @Test
  void anIdMayHaveAScope() {
    Rig rig =
        new Rig()
            .with(nodes -> nodes.with("arm::Grip", element -> Nodes.alwaysFail()))
            .load(
                file(
                    tree("Main", "<SubTree ID='skills/pick.v2'/>")
                        + tree(
                            "skills/pick.v2",
                            "<Fallback><arm::Grip/><Action ID='arm::Grip'/></Fallback>")));
    assertThat(rig.tick()).isEqualTo("-> F");
  }

  @Test
  void aWholeNumberMayEndInPointZeroAndJsonMayNameItsType() {
    List<Object> seen = new ArrayList<>();
    NodeRegistry nodes =
        BUILT_INS.with(
            "Go",
            element -> {
              seen.add(element.input("to", Pose.class).get());
              return Nodes.alwaysSucceed();
            });
    var unused =
        XmlTrees.parse(
            main(
                "<Timeout msec='500.0'><Go to='json:{\"__type\": \"Pose\", \"x\": 1, \"y\": 3.0}'/></Timeout>"),
            nodes);
    assertThat(seen).containsExactly(new Pose(1, 3));
  }

  @Test
  void theUsersNodeWinsOverABuiltIn() {
    String own =
        file(
            tree("Main", "<Sleep seconds='2'/>")
                + models("<Action ID='Sleep'><input_port name='seconds'/></Action>"));
    assertThat(problems(own)).isEmpty();
    assertThat(Tree.of(XmlTrees.parse(own, STUBS)).tick()).isEqualTo(Status.SUCCESS);
    assertThat(
            new Rig()
                .with(nodes -> nodes.with("Sleep", element -> Nodes.alwaysFail()))
                .load(main("<Sleep/>"))
                .tick())
        .isEqualTo("-> F");
  }

  @Test
  void aModelThatDescribesABuiltInLeavesItInPlace() {
    String xml =
        file(
            tree("Main", "<Sleep msec='5'/>")
                + models("<Action ID='Sleep'><input_port name='msec'/></Action>"));
    assertThat(new Rig().with(nodes -> nodes.withModels(TreeLibrary.parse(xml))).load(xml).tick())
        .isEqualTo("-> R");
  }

  @Test
  void aStraySpaceInAModelGetsOneMessage() {
    assertThat(
            problems(
                file(
                    tree("Main", "<Sequence><Dig at='a'/><Dig at='b'/></Sequence>")
                        + models("<Action ID='Dig'><input_port name=' at'/></Action>"))))
        .containsExactly("the port ' at' is read as 'at'; remove the space");
  }

  @Test
  void aDryRunPassesOverTreesThatItDoesNotUse() {
    String xml =
        file(tree("Main", "<AlwaysSuccess/>") + tree("Draft", "<Inverter/>") + tree("Empty", ""));
    assertThat(XmlTrees.parse(xml, STUBS).size()).isEqualTo(1);
    assertThat(problems(xml)).hasSize(2);
    assertThat(errors(xml)).contains("needs exactly one child");
  }

  @Test
  void theOneTreeThatNothingCallsIsTheMainOne() {
    String trees = tree("Dock", "<AlwaysSuccess/>") + tree("Patrol", "<SubTree ID='Dock'/>");
    assertThat(TreeLibrary.parse("<root>" + trees + "</root>").mainTree()).hasValue("Patrol");
    assertThat(
            TreeLibrary.parse("<root>" + trees + tree("Idle", "<AlwaysSuccess/>") + "</root>")
                .mainTree())
        .isEmpty();
  }

  @Test
  void aHintIsGivenOnlyForASlip() {
    assertThat(errors(main("<ActivateControllers/>"))).doesNotContain("did you mean");
    assertThat(errors(main("<Step/>"))).doesNotContain("did you mean");
    assertThat(errors(main("<Selep/>"))).contains("did you mean 'Sleep'?");
    assertThat(
            problems(
                file(
                    tree("Main", "<Turn roll='{or}'/>")
                        + models("<Action ID='Turn'><input_port name='roll'/></Action>"))))
        .isEmpty();
  }

  @Test
  void tryCatchRunsItsChildrenInOrderForTheWiringCheck() {
    String steps = "<TryCatch><Check/><Script code='x := 1'/><Script code='y := x'/>%s</TryCatch>";
    String after = "<Sequence>" + steps.formatted("<Act/>") + "<Script code='z := y'/></Sequence>";
    assertThat(XmlTrees.parse(main(after), new Rig().nodes).warnings()).isEmpty();
    assertThat(
            XmlTrees.parse(main(steps.formatted("<Script code='z := x'/>")), new Rig().nodes)
                .warnings()
                .toString())
        .contains("'x'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "_skipIf='to == \"\"'"})
  void aSubtreesLiteralShowsAsItsValueUnderItsCallsName(String script) {
    NodeRegistry nodes =
        BUILT_INS.with("Go", element -> reading(element, element.input("goal", String.class)));
    String xml =
        file(
            tree(
                    "Main",
                    "<Parallel><SubTree ID='Trip' to='dock'/><SubTree ID='Trip' to='door'/></Parallel>")
                + tree("Trip", "<Go goal='{to}' " + script.replace("\"", "&apos;") + "/>"));
    List<String> lines = new ArrayList<>();
    Tree tree =
        Tree.builder(XmlTrees.parse(xml, nodes)).listener(ChangeLogger.to(lines::add)).build();
    tree.tick();

    for (String text : List.of(tree.explain().toString(), lines.toString(), Render.text(tree))) {
      assertThat(text).contains("goal={Trip/to: dock}");
      assertThat(text).contains("goal={Trip[2]/to: door}");
    }
    assertThat(Render.text(tree)).contains("SubTree(to=dock)");
  }

  @Test
  void aDryRunGoesOnWithoutAnIncludeThatItCannotFind() {
    String include = "<include path='absent.xml'/>";
    String xml = file(include + tree("Main", "<SubTree ID='Absent'/>"));

    assertThat(XmlTrees.parse(xml, STUBS).warnings().toString()).contains("cannot read absent.xml");
    assertThat(errors(xml)).contains("cannot read absent.xml");
    assertThat(errors(file(include), STUBS)).contains("cannot read absent.xml");
  }
}
