package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.file;
import static dev.espalier.xml.Rig.main;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class BlackboardTest {
  enum Mode {
    SLOW,
    FAST
  }

  @Test
  void arithmeticGroupsToTheLeft() {
    Rig rig = Rig.of("<Script code='a := 9-4+2; b := 24/4/3; c := n!=-2; n += 1; n+=1'/>");
    rig.set("n", 0).tick();
    assertThat(rig.tree.blackboard().snapshot())
        .containsExactly("a", 7.0, "b", 2.0, "c", 1.0, "n", 2L);
  }

  @Test
  void aMalformedScriptIsRefusedAtLoad() {
    assertThat(errors(main("<Act _skipIf='a == (1'/>")))
        .contains("<Act _skipIf>: expected ')', but found the end (at character 8)");
    assertThat(errors(main("<Script code='x := max(1)'/>"))).contains("a script cannot call 'max'");
    assertThat(errors(main("<Script code='x := \"a\"'/>"))).contains("strings take single quotes");
  }

  @Test
  void aDryRunLoadsDoubleQuotesWithAWarningButCannotRunThem() {
    Rig rig =
        new Rig().with(NodeRegistry::stubbingUnknown).load(main("<Script code='x := \"a\"'/>"));
    assertThat(rig.tree.definition().warnings().toString()).contains("strings take single quotes");
    assertThat(rig.fault()).contains("strings take single quotes");
  }

  @Test
  void aTypedKeyReadsAnEntryOfAnotherNumberType() {
    Rig rig = Rig.of("<Script code='n := 1 + 2; yes := n > 2'/>");
    rig.tick();
    assertThat(rig.tree.blackboard().get(Key.of("n", Integer.class))).isEqualTo(3);
    assertThat(rig.tree.blackboard().get(Key.of("n", String.class))).isEqualTo("3.000000");
    assertThat(rig.tree.blackboard().get(Key.of("yes", Boolean.class))).isTrue();
  }

  @Test
  void anEntryKeepsTheKindThatTheCallerGaveIt() {
    Rig rig = Rig.of("<ScriptCondition code='n > 1'/>").set("n", 1L).set("n", "2").set("n", 3.0);
    assertThat(rig.get("n")).isEqualTo(3L);
    assertThat(assertThrows(IllegalArgumentException.class, () -> rig.set("n", 2.5)))
        .hasMessageThat()
        .isEqualTo("the key 'n' holds a whole number, and 2.5 is not a whole number");
  }

  @Test
  void enumsAreNamesInScriptsAndSwitches() {
    Rig rig = new Rig().with(nodes -> nodes.withEnum(Mode.class).withConstant("LIMIT", 2.5));
    rig.load(
        main(
            """
        <Sequence>
          <ScriptCondition code="mode == SLOW && mode == 'SLOW' && LIMIT > 2" _onSuccess="mode = FAST"/>
          <Switch2 variable="{mode}" case_1="SLOW" case_2="FAST"><Act name="slow"/><Act name="fast"/><Act/></Switch2>
        </Sequence>"""));
    assertThat(rig.set("mode", Mode.SLOW).tick()).isEqualTo("fast:start:S -> S");
    assertThat(rig.get("mode")).isEqualTo(Mode.FAST);
  }

  @Test
  void aScriptMayComeFromAKeyAndNameKeysThatNoNodeDoes() {
    Rig rig =
        Rig.of(
            "<Sequence><Script code='{source}'/><ScriptCondition code='known == 1'/></Sequence>");
    assertThat(rig.set("source", "known := given; fresh := 2").set("given", 1L).tick())
        .isEqualTo("-> S");
    assertThat(rig.set("source", "known += fresh").tick()).isEqualTo("-> F");
    assertThat(rig.tree.blackboard().snapshot()).containsAtLeast("known", 3L, "fresh", 2L);
  }

  @Test
  void aScriptFromAKeyCanChangeASubtreesLiteralForItsPorts() {
    Rig rig =
        new Rig()
            .load(
                file(
                    """
        <BehaviorTree ID="Main"><SubTree ID="Wait" t="1000" source="t := 0"/></BehaviorTree>
        <BehaviorTree ID="Wait"><Sequence><Script code="{source}"/><Sleep msec="{t}"/></Sequence></BehaviorTree>"""));
    assertThat(rig.tick()).isEqualTo("-> S");
  }

  @Test
  void theNameOfAnEntryMayComeFromAKey() {
    Rig rig =
        Rig.of(
            "<Sequence><SetBlackboard output_key='{to}' value='v'/><UnsetBlackboard key='{drop}'/></Sequence>");
    rig.set("to", "a").set("drop", "b").set("b", 1).tick();
    assertThat(rig.tree.blackboard().snapshot()).containsExactly("to", "a", "drop", "b", "a", "v");
  }

  @Test
  void copyingAnEmptyEntryFailsAndARemovedOneIsAnError() {
    String copy = "<SetBlackboard output_key='to' value='{from}'/>";
    assertThat(Rig.of(copy).tick()).isEqualTo("-> F");
    assertThat(Rig.of("<Sequence><UnsetBlackboard key='from'/>" + copy + "</Sequence>").fault())
        .contains("'from' has no value");
  }

  @Test
  void aLoopCopiesAListAndConsumesAQueue() {
    String loop = "<LoopInt queue='{q}' value='{v}'><Script code='sum += v'/></LoopInt>";
    List<Integer> list = new ArrayList<>(List.of(1, 2));
    Rig copying = Rig.of(loop).set("q", list).set("sum", 0);
    copying.tick();
    list.clear();
    copying.tick();
    assertThat(copying.tick()).isEqualTo("-> S");
    assertThat(copying.get("sum")).isEqualTo(3L);

    Queue<Integer> queue = new ArrayDeque<>(List.of(1));
    Rig consuming = Rig.of(loop).set("q", queue).set("sum", 0);
    consuming.tick();
    queue.add(5);
    consuming.tick();
    assertThat(consuming.get("sum")).isEqualTo(6L);
    assertThat(queue).isEmpty();
  }

  @Test
  void aSubtreesLiteralPersistsUntilTheTreeIsReset() {
    Rig rig =
        new Rig()
            .load(
                file(
                    """
        <BehaviorTree ID="Main"><SubTree ID="Count" n="10"/></BehaviorTree>
        <BehaviorTree ID="Count"><Script code="n += 1; @seen := n"/></BehaviorTree>"""));
    rig.tick();
    rig.tick();
    assertThat(rig.tree.blackboard().snapshot()).containsExactly("seen", 12L);
    rig.tree.reset();
    rig.tick();
    assertThat(rig.get("seen")).isEqualTo(11L);
  }

  @Test
  void removingALiteralThatHidesTheCallersKeyEarnsAWarning() {
    Rig rig =
        new Rig()
            .load(
                file(
                    """
        <BehaviorTree ID="Main"><SubTree ID="Drop" n="10" _autoremap="true"/></BehaviorTree>
        <BehaviorTree ID="Drop"><UnsetBlackboard key="n"/></BehaviorTree>"""));
    rig.set("n", 1).tick();
    assertThat(rig.get("n")).isEqualTo(1);
    assertThat(rig.tree.definition().warnings().toString()).contains("stays the subtree's own");
  }

  @Test
  void instancesOfOneDefinitionShareNothing() {
    Rig first = Rig.of("<Script code='n += 1'/>").set("n", 0);
    Tree second = Tree.builder(first.tree.definition()).set(Key.of("n", Integer.class), 10).build();
    first.tick();
    second.tick();
    assertThat(first.get("n")).isEqualTo(1L);
    assertThat(second.blackboard().snapshot()).containsExactly("n", 11L);
  }

  @Test
  void keysThatAreReadFirstAreInputs() {
    TreeCheck check =
        TreeLibrary.parse(
                main(
                    """
        <Repeat num_cycles="{laps}"><Script code="done += 1; own := 1; copy := own"/></Repeat>"""))
            .check(NodeRegistry.builtIns());
    assertThat(check.problems()).isEmpty();
    assertThat(
            check.inputs().stream()
                .map(input -> input.name() + " " + input.type() + " " + input.required()))
        .containsExactly("laps java.lang.Integer true", "done java.lang.Object false");
  }
}
