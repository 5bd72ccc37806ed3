package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.file;
import static dev.espalier.xml.Rig.main;

import dev.espalier.Nodes;
import dev.espalier.Problem;
import dev.espalier.Status;
import dev.espalier.Tree;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values of the wrong kind, which the format lets through to the tick. */
class ClashesTest {
  record Pose(double x, double y) {}

  private static final NodeRegistry NODES =
      NodeRegistry.builtIns()
          .with("Find", element -> Nodes.setKey(element.output("to", Pose.class), new Pose(1, 2)))
          .with("Measure", element -> Nodes.setKey(element.output("to", Double.class), 1.5))
          .with("Name", element -> Nodes.setKey(element.output("to", String.class), "a"));

  private static String tree(String body) {
    return main(
        "<Sequence><Find to='{pose}'/><Measure to='{real}'/><Name to='{text}'/>"
            + body
            + "</Sequence>");
  }

  private static String script(String code) {
    return "<Script code=\"" + code + "\"/>";
  }

  private static List<String> warnings(String body) {
    return XmlTrees.parse(tree(body), NODES).warnings().stream().map(Problem::message).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
    x := pose + 1 # the key 'pose' is of type Pose, which a script can only copy
    x := pose ? 1 : 2 # which a script can only copy
    x := pose == pose # which a script can only copy
    x := text * 2 # the key 'text' is of type String, where a number is needed
    x := 'a' + real # 'a' is text, where a number is needed
    x := real == 'fast' # 'fast' is text, where a number is needed
    x := real && 'yes' # 'yes' is text, and not true or false
    x := real .. 1 # '..' needs a string on one side
    real := 'fast' # the key 'real' is of type Double, and 'fast' is not a number
    text := real # the key 'text' is of type String, and it cannot become a number
    real = pose # it cannot become an object
    text += 1 # where a number is needed
    """)
  void whatIsSureToThrowIsRefusedAtLoad(String code, String message) {
    assertThat(errors(tree(script(code)), NODES)).contains(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x := pose",
        "x := text + 'b'",
        "x := text .. real",
        "x := real == '1.5'",
        "real := '2'",
        "x := real ? 1 : pose + 1"
      })
  void whatRunsIsLeftAlone(String code) {
    assertThat(warnings(script(code))).isEmpty();
    assertThat(Tree.of(XmlTrees.parse(tree(script(code)), NODES)).tick()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void aCopyBetweenUnrelatedTypesIsRefused() {
    assertThat(errors(tree("<SetBlackboard output_key='real' value='{pose}'/>"), NODES))
        .contains("'pose' cannot be copied to 'real'");
  }

  @Test
  void aKeyThatTheProgramCouldMakeANumberGetsAWarning() {
    String set = "<SetBlackboard output_key='n' value='many'/>";
    assertThat(warnings(set + script("n += 1")).toString())
        .contains("the key 'n' is text, where a number is needed");
    assertThat(warnings(set + "<Sleep msec='{n}'/>").toString())
        .contains("<Sleep msec> cannot read 'n'");
  }

  @Test
  void numbersThatAreTextStillCompareAsTextWithAWarning() {
    String body =
        "<SetBlackboard output_key='a' value='9'/><SetBlackboard output_key='b' value='10'/><ScriptCondition code='a &lt; b'/>";
    assertThat(warnings(body).toString()).contains("compare letter by letter");
    assertThat(Tree.of(XmlTrees.parse(tree(body), NODES)).tick()).isEqualTo(Status.FAILURE);
  }

  @ParameterizedTest
  @CsvSource({"on,S,F", "!on,F,S", "on && 1,S,F", "0 || on,S,F", "on ? 0 : 1,F,S"})
  void aSubtreesTrueAndFalseAreTruthValues(String code, String ifTrue, String ifFalse) {
    String xml =
        file(
            "<BehaviorTree ID='Main'><SubTree ID='T' on='%s'/></BehaviorTree><BehaviorTree ID='T'><ScriptCondition code='"
                + code
                + "'/></BehaviorTree>");
    assertThat(new Rig().load(xml.formatted("true")).tick()).isEqualTo("-> " + ifTrue);
    assertThat(new Rig().load(xml.formatted("false")).tick()).isEqualTo("-> " + ifFalse);
    assertThat(errors(xml.formatted("maybe").replace(" ? 0 : 1", "")))
        .contains("the key 'on' is text");
  }
}
