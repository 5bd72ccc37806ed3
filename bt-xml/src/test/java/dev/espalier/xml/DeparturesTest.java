package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.file;
import static dev.espalier.xml.Rig.main;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.WiringException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where BehaviorTree.CPP has a fault, the right behaviour. */
class DeparturesTest {
  @Test
  void ifThenElseWithNoElseAsksAgainAfterAFailure() {
    Rig rig = Rig.of("<IfThenElse><Act name='a'/><Act name='b'/></IfThenElse>", "a:FS");
    assertThat(rig.tick()).isEqualTo("a:start:F -> F");
    assertThat(rig.tick()).isEqualTo("a:start:S b:start:S -> S");
  }

  @Test
  void whileDoElseAsksAgainWhileItsBranchRuns() {
    Rig rig = Rig.of("<WhileDoElse><Act name='a'/><Act name='b'/></WhileDoElse>", "a:SF", "b:R");
    assertThat(rig.tick()).isEqualTo("a:start:S b:start:R -> R");
    assertThat(rig.tick()).isEqualTo("a:start:F b:halt -> F");
  }

  @Test
  void preconditionTestsAgainAfterAHalt() {
    Rig rig = Rig.of("<Precondition if='x==1'><Act name='a'/></Precondition>", "a:R").set("x", 1);
    assertThat(rig.tick()).isEqualTo("a:start:R -> R");
    assertThat(rig.halt()).isEqualTo("a:halt");
    assertThat(rig.set("x", 0).tick()).isEqualTo("-> F");
  }

  @Test
  void onHaltedRunsOnceAndOnlyForRunningNodes() {
    Rig rig =
        Rig.of(
            "<Sequence><Act name='a' _onHalted='n+=1'/><Act name='b' _onHalted='m+=1'/></Sequence>",
            "a:R");
    rig.set("n", 0L).set("m", 0L).tick();
    rig.halt();
    rig.tree.close();
    assertThat(rig.tree.blackboard().snapshot()).containsExactly("n", 1L, "m", 0L);
  }

  @Test
  void aSkippedParentIsNotRunning() {
    Rig rig =
        Rig.of(
            "<Sequence><Inverter _onHalted='n+=1'><Act name='a' _skipIf='true'/></Inverter><Act name='b'/></Sequence>");
    assertThat(rig.set("n", 0L).tick()).isEqualTo("b:start:S -> S");
    assertThat(rig.get("n")).isEqualTo(0L);
  }

  @Test
  void aLiteralCanBeWrittenOverAScriptsNumber() {
    Rig rig =
        Rig.of(
            "<Sequence><Script code='x:=1'/><SetBlackboard output_key='x' value='2'/></Sequence>");
    rig.tick();
    assertThat(rig.get("x")).isEqualTo(2L);
  }

  @Test
  void aPortRemappedToTheRootWritesTheRoot() {
    Rig rig = calling("p='{@g}'", "<SetBlackboard output_key='p' value='hello'/>", "");
    rig.tick();
    assertThat(rig.tree.blackboard().snapshot()).containsExactly("g", "hello");
  }

  @Test
  void aSwitchReadsAnyNumberAsText() {
    String cases =
        "<Switch2 variable='{p}' case_1='1' case_2='2'><Act name='one'/><Act name='two'/><Act name='other'/></Switch2>";
    assertThat(calling("p='2'", cases, "").tick()).isEqualTo("two:start:S -> S");
    assertThat(Rig.of(cases).set("p", 1).tick()).isEqualTo("one:start:S -> S");
  }

  @Test
  void aReactiveSequenceTakesLongFormsAndSeveralLongChildren() {
    String async = "<AsyncSequence><Action ID='Act' name='a'/></AsyncSequence>";
    Rig rig =
        Rig.of(
            "<ReactiveSequence><Action ID='Act' name='b'/>"
                + async
                + async
                + "</ReactiveSequence>");
    assertThat(rig.tick()).isEqualTo("b:start:S a:start:S a:start:S -> S");
  }

  @Test
  void aNumberIsReadWholeOrNotAtAll() {
    assertThat(errors(main("<Repeat num_cycles='3x'><Act/></Repeat>")))
        .contains("'3x' is not a whole number");
    assertThat(errors(main("<Repeat num_cycles='2.9'><Act/></Repeat>")))
        .contains("'2.9' is not a whole number");
    assertThat(Rig.of("<ScriptCondition code='mass == 5'/>").set("mass", "5kg").fault())
        .contains("'5kg' is not a number");
  }

  @Test
  void oddNumbersAreRefusedOrCompareFalse() {
    assertThat(errors(main("<Script code='x := 99999999999999999999'/>")))
        .contains("does not fit in 64 bits");
    assertThat(Rig.of("<Script code='x := ~2.5'/>").fault()).contains("2.5 is not a whole number");
    assertThat(Rig.of("<ScriptCondition code='0/0 < 1'/>").tick()).isEqualTo("-> F");
  }

  @Test
  void aVersionIsNeverUsedTwice() {
    Rig rig =
        Rig.of(
            "<Sequence><Script code='x:=1'/><WasEntryUpdated entry='x'/><UnsetBlackboard key='x'/></Sequence>");
    assertThat(rig.tick()).isEqualTo("-> S");
    assertThat(rig.tick()).isEqualTo("-> S");
  }

  @Test
  void aFileThatIncludesItselfIsRefused(@TempDir Path folder) throws IOException {
    Path self = Files.writeString(folder.resolve("self.xml"), file("\n<include path='self.xml'/>"));
    assertThat(assertThrows(WiringException.class, () -> XmlTrees.load(self, new Rig().nodes)))
        .hasMessageThat()
        .contains("self.xml:2:1: error: includes form a cycle");
  }

  @ParameterizedTest
  @CsvSource({"Repeat, num_cycles, S", "RetryUntilSuccessful, num_attempts, F"})
  void aLoopWhoseLimitDropsHaltsItsChild(String tag, String port, String again) {
    Rig rig =
        Rig.of("<%s %s='{k}'><Act name='a'/></%s>".formatted(tag, port, tag), "a:" + again + "RR");
    rig.set("k", 2).tick();
    assertThat(rig.tick()).isEqualTo("a:start:R -> R");
    assertThat(rig.set("k", 1).tick()).isEqualTo("a:halt -> " + again);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "2.0"})
  void aCopyConvertsANumberIfNothingIsLost(String two) {
    Rig rig =
        Rig.of(
            "<Sequence><Script code='z:="
                + two
                + "'/><SetBlackboard output_key='x' value='{z}'/></Sequence>");
    rig.set("x", 1L).tick();
    assertThat(rig.get("x")).isEqualTo(2L);
  }

  @Test
  void aModelsDefaultCanNameThePortItself() {
    String model =
        "<TreeNodesModel><SubTree ID='Sub'><input_port name='p' default='{=}'/></SubTree></TreeNodesModel>";
    Rig rig = calling("", "<Script code='p := 7'/>", model);
    rig.tick();
    assertThat(rig.tree.blackboard().snapshot()).containsExactly("p", 7L);
  }

  private static Rig calling(String ports, String body, String more) {
    return new Rig()
        .load(
            file(
                "<BehaviorTree ID='Main'><SubTree ID='Sub' "
                    + ports
                    + "/></BehaviorTree>"
                    + "<BehaviorTree ID='Sub'>"
                    + body
                    + "</BehaviorTree>"
                    + more));
  }
}
