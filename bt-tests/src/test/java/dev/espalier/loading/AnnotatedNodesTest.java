package dev.espalier.loading;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotatedNodesTest {
  private final Courier courier = new Courier();
  private NodeRegistry nodes = NodeRegistry.builtIns().with(CourierNodes.of(courier));

  @Test
  void anOutputReachesAnInputAndDefaultsHold() {
    tick("<Sequence><FindCup result='{cup}'/><MoveTo goal='{cup}'/></Sequence>");
    assertThat(courier.calls).containsExactly("moveTo(3.0, 4.0, 0.5)");
  }

  @Test
  void optionalPortsMayBeLeftOutOrLeftAsGroot2WritesThem() {
    tick(
        "<Sequence><Shift gear='LOW'/><Shift gear='LOW' within='' skip='' rest='ZERO'/><Shift gear='HIGH' within='2s' skip='1' rest='5'/></Sequence>");
    assertThat(courier.calls)
        .containsExactly(
            "shift(LOW, Optional.empty, [], PT0S)",
            "shift(LOW, Optional.empty, [], PT0S)",
            "shift(HIGH, Optional[PT2S], [1], PT0.005S)");
  }

  @Test
  void scriptsAndSetBlackboardFeedTypedPorts() {
    tick(
        """
        <Sequence>
          <Script code="speed := 1; speed /= 4; gear := 'HIGH'"/><ScriptCondition code="gear == 'HIGH'"/>
          <SetBlackboard output_key="goal" value="1;2"/><Shift gear="{gear}"/><MoveTo goal="{goal}" speed="{speed}"/>
        </Sequence>""");
    assertThat(courier.calls)
        .containsExactly("shift(HIGH, Optional.empty, [], PT0S)", "moveTo(1.0, 2.0, 0.25)");
  }

  @Test
  void eachWriteOfAnOutputIsAnUpdate() {
    Tree tree =
        tick("<Sequence><FindCup result='{cup}'/><WasEntryUpdated entry='cup'/></Sequence>");
    assertThat(tree.tick()).isEqualTo(SUCCESS);
  }

  @Test
  void aSubtreesLiteralsStayWithTheirCall() {
    Tree tree =
        Tree.of(
            load(
                "<Sequence><SubTree ID='A' word='left' _autoremap='true'/><SubTree ID='A' word='1.50' _autoremap='true'/></Sequence>",
                "<SubTree ID='B' _autoremap='true'/>",
                "<SubTree ID='C' _autoremap='true'/>",
                "<Say word='{word}' volume='{volume}' result='{letters}'/>"));
    tree.blackboard().set("volume", 3);
    tree.tick();
    assertThat(courier.calls).containsExactly("say(left, 3)", "say(1.50, 3)").inOrder();
    assertThat(tree.blackboard().snapshot()).containsExactly("volume", 3, "letters", 4);
    assertThat(tree.definition().warnings()).isEmpty();
  }

  @Test
  void aSubtreesLiteralTakesTheTypeOfItsReader() {
    String[] layers = {
      "<SubTree ID='A' stops='4;7'/>", "<SubTree ID='B' list='{stops}'/>", "<Tour stops='{list}'/>"
    };
    Tree.of(load(layers)).tick();
    assertThat(courier.calls).containsExactly("tour([4, 7])");

    layers[0] = "<SubTree ID='A' stops='4;x'/>";
    assertThat(refusal(layers))
        .isEqualTo(
            "<text>:2:41: error: the port 'stops' of the call to 'A', read by <Tour stops>: 'x' is not a whole number");
  }

  @Test
  void everyMistakeComesAtOnceWithItsLine() {
    String xml =
        """
        <root BTCPP_format="4" main_tree_to_execute="Main">
          <BehaviorTree ID="Main">
            <Sequence>
              <FindCup result="cup"/>
              <MoveTo/>
              <MoveTo goal="{cup}" sped="0,8"/>
              <Retraet/>
              <SubTree ID="P"/>
              <SubTree ID="Dok"/>
            </Sequence>
          </BehaviorTree>
          <BehaviorTree ID="P"><SubTree ID="Q"/></BehaviorTree>
          <BehaviorTree ID="Q"><SubTree ID="P"/></BehaviorTree>
          <BehaviorTree ID="Dock"><Inverter/></BehaviorTree>
        </root>""";
    assertThat(assertThrows(WiringException.class, () -> XmlTrees.parse(xml, nodes)))
        .hasMessageThat()
        .isEqualTo(
            """
            <text>:4:16: error: <FindCup result> is an output, and needs a key; write result="{cup}"
            <text>:5:7: error: <MoveTo> needs the port 'goal'
            <text>:6:28: error: <MoveTo> has no port 'sped'; did you mean 'speed'?
            <text>:7:7: error: unknown node <Retraet>; did you mean 'Retreat'?
            <text>:9:7: error: unknown tree 'Dok'; did you mean 'Dock'?
            <text>:13:24: error: subtrees form a cycle: P -> Q -> P
            <text>:14:27: error: <Inverter> needs exactly 1 child, but has 0""");
    assertThat(courier.calls).isEmpty();
  }

  @Test
  void oneKeyHasOneTypeGenericsIncluded() {
    assertThat(refusal("<Sequence><Rooms result='{k}'/><Tour stops='{k}'/></Sequence>"))
        .contains(
            "<Tour stops> reads 'k' as List<Integer>, but <Rooms result> writes it as List<String> at <text>:2");
    assertThat(refusal("<Sequence><FindCup result='{k}'/><Say word='{k}' volume='1'/></Sequence>"))
        .contains("reads 'k' as String");
    assertThat(refusal("<Sequence><FindCup result='{k}'/><Sleep msec='{k}'/></Sequence>"))
        .contains("writes it as Pose");
    assertThat(
            refusal(
                "<Sequence><SetBlackboard output_key='k' value='x'/><MoveTo goal='{k}'/></Sequence>"))
        .contains("is written as x;y");

    tick("<Sequence><Boxes result='{k}'/><Load parcels='{k}'/></Sequence>");
    assertThat(courier.calls).containsExactly("load([Box[weight=2]])");
  }

  @Test
  void aReadThatMayFindNothingIsAWarningThatNamesTheKey() {
    TreeDefinition definition =
        load(
            "<Sequence><ForceSuccess><Sequence><AtGoal/><FindCup result='{cup}'/></Sequence></ForceSuccess><MoveTo goal='{cup}'/></Sequence>");
    assertThat(definition.warnings().toString()).contains("MoveTo reads 'cup'");
  }

  @Test
  void theOldActionStopsBeforeTheNewOneStarts() {
    Tree tree =
        tick(
            "<ReactiveFallback><Sequence><InDanger/><Retreat/></Sequence><Repeat num_cycles='-1'><MoveTo goal='1;2'/></Repeat></ReactiveFallback>");
    courier.danger = true;
    tree.tick();
    assertThat(courier.calls).containsExactly("moveTo(1.0, 2.0, 0.5)", "stop", "retreat").inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "success_count='1'"})
  void twoBranchesOfAParallelMayNotDriveOneActuator(String threshold) {
    assertThat(refusal("<Parallel " + threshold + "><Retreat/><MoveTo goal='1;2'/></Parallel>"))
        .containsMatch("<text>:2:\\d+: error: .*stop\\(\\)");
  }

  @Test
  void aConverterThatThrowsInATickStopsEverything() {
    nodes =
        nodes.withConverter(
            Locale.class,
            text -> {
              throw new IllegalStateException("no such language");
            });
    Tree tree =
        Tree.of(
            load(
                "<Parallel><Retreat/><Sequence><Script code=\"tag := 'x' .. 'x'\"/><Speak language='{tag}'/></Sequence></Parallel>"));
    assertThat(assertThrows(TickException.class, tree::tick))
        .hasMessageThat()
        .contains("no such language");
    assertThat(courier.calls).containsExactly("retreat", "stop").inOrder();
  }

  @Test
  void twoObjectsOfOneClassNeedAPrefix() {
    var other = new Courier();
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> nodes.with(CourierNodes.of(other))))
        .hasMessageThat()
        .contains("is registered twice");
    nodes = nodes.withPrefix("Other", CourierNodes.of(other));
    tick("<Parallel><Retreat/><OtherRetreat/></Parallel>");
    assertThat(other.calls).containsExactly("retreat");
  }

  @Test
  void oneLoadedDefinitionServesManyRobots() {
    Key<Courier> robot = Key.of("robot", Courier.class);
    nodes = NodeRegistry.builtIns().with(CourierNodes.of(robot));
    Tree.builder(load("<SubTree ID='A'/>", "<Retreat/>")).set(robot, courier).build().tick();
    assertThat(courier.calls).containsExactly("retreat");
  }

  private Tree tick(String body) {
    Tree tree = Tree.of(load(body));
    tree.tick();
    return tree;
  }

  /** Loads the trees Main, A, B and C, one a line from line 2. */
  private TreeDefinition load(String... bodies) {
    var xml = new StringBuilder("<root BTCPP_format='4'>");
    for (int i = 0; i < bodies.length; i++) {
      xml.append(
          "\n<BehaviorTree ID='"
              + List.of("Main", "A", "B", "C").get(i)
              + "'>"
              + bodies[i]
              + "</BehaviorTree>");
    }
    return XmlTrees.parse(xml + "</root>", "Main", nodes);
  }

  private String refusal(String... bodies) {
    return assertThrows(WiringException.class, () -> load(bodies)).getMessage();
  }
}
