package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;

import dev.espalier.Nodes;
import dev.espalier.Tree;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Version3Test {
  private static final String SETS_P =
      "<BehaviorTree ID='Sub'><SetBlackboard output_key='p' value='1'/></BehaviorTree>";

  @Test
  void sequenceStarResumesAtTheChildThatFailedAndDoesNotYield() {
    Rig rig =
        new Rig()
            .leaves("b:FS")
            .load(old("", "<SequenceStar><Act name='a'/><Act name='b'/></SequenceStar>"));
    assertThat(rig.tick()).isEqualTo("a:start:S b:start:F -> F");
    assertThat(rig.tick()).isEqualTo("b:start:S -> S");
  }

  @Test
  void oldNamesOfNodesAndPortsKeepTheirMeaningInAnyFile() {
    Rig rig =
        Rig.of(
            "<Parallel success_threshold='1' failure_threshold='2'><AlwaysFailure/>"
                + "<RetryUntilSuccesful num_attempts='2'><Act name='a'/></RetryUntilSuccesful></Parallel>",
            "a:FS");
    assertThat(rig.tick()).isEqualTo("a:start:F -> R");
    assertThat(rig.tick()).isEqualTo("a:start:S -> S");
  }

  @Test
  void aBareValueIsARemappingWhereTheFileIsInVersion3() {
    assertThat(written(old("BTCPP_format='3'", "<SubTree ID='Sub' p='k'/>")))
        .containsExactly("k", "1");
    assertThat(written(old("", "<SequenceStar><SubTree ID='Sub' p='k'/></SequenceStar>")))
        .containsExactly("k", "1");
  }

  @Test
  void aDollarBeforeTheBracesNamesAKeyOnlyInVersion3() {
    String copy =
        "<Sequence><SetBlackboard output_key='a' value='x'/>"
            + "<SetBlackboard output_key='b' value='${a}'/></Sequence>";
    assertThat(written(old("BTCPP_format='3'", copy))).containsEntry("b", "x");
    assertThat(written(old("BTCPP_format='4'", copy))).containsEntry("b", "${a}");
    assertThat(written(old("", copy))).containsEntry("b", "x");
  }

  @Test
  void theOldestParallelFailsOnlyWhenItsThresholdIsOutOfReach() {
    Rig rig =
        new Rig()
            .leaves("a:F", "b:RS")
            .load(old("", "<Parallel threshold='1'><Act name='a'/><Act name='b'/></Parallel>"));
    assertThat(rig.tick()).isEqualTo("a:start:F b:start:R -> R");
    assertThat(rig.tick()).isEqualTo("b:run:S -> S");
  }

  @Test
  void aBareValueIsALiteralWhereTheFileIsInVersion4() {
    assertThat(written(old("", "<SubTree ID='Sub' p='k' _autoremap='true'/>"))).isEmpty();
    assertThat(written(old("", "<SubTreePlus ID='Sub' p='k'/>"))).isEmpty();
    assertThat(written(old("", "<SubTree ID='Sub' p='0.5'/>"))).isEmpty();
  }

  @Test
  void whatCouldBeEitherIsReadAsVersion3WithAWarningThatOffersBoth() {
    String xml = old("", "<SubTree ID='Sub' p='k'/>");
    assertThat(written(xml)).containsExactly("k", "1");
    assertThat(warnings(xml)).containsMatch("p=\"k\" names a key.*format=\"3\".*format=\"4\"");
    assertThat(written(old("", "<SetBlackboard output_key='{k}' value='v'/>")))
        .containsExactly("k", "v");
  }

  @Test
  void aVersion3FileIsNeverToldToClaimVersion4() {
    String body =
        "<SequenceStar><SetBlackboard output_key='k' value='v'/><SubTree ID='Sub' p='k'/></SequenceStar>";
    assertThat(warnings(old("", body))).contains("add BTCPP_format=\"3\"");
    assertThat(warnings(old("", body))).doesNotContain("\"4\"");
    assertThat(warnings(old("BTCPP_format='4'", body)))
        .contains("'k' is passed as text, but a key has that name; for the key, write p=\"{k}\"");
  }

  @Test
  void anOutputNeedsNoBraces() {
    NodeRegistry nodes =
        NodeRegistry.builtIns()
            .with("Read", element -> Nodes.setKey(element.output("to", String.class), "v"));
    Tree tree = Tree.of(XmlTrees.parse(old("", "<Read to='depth'/>"), nodes));
    tree.tick();
    assertThat(tree.blackboard().snapshot()).containsExactly("depth", "v");
    assertThat(errors(old("BTCPP_format='4'", "<Read to='depth'/>"), nodes))
        .contains("needs a key");
  }

  @Test
  void aTreesIdIsATagAndAnyTagMayHaveAnId() {
    assertThat(written(old("", "<Sequence ID='all'><Sub p='k'/></Sequence>")))
        .containsExactly("k", "1");
  }

  @Test
  void aSharedBlackboardIsRefusedInVersion4() {
    assertThat(errors(old("BTCPP_format='4'", "<SubTree ID='Sub' __shared_blackboard='true'/>")))
        .contains("write _autoremap=\"true\"");
  }

  @Test
  void sharedAndAutoRemappedSubtreesReachTheirCallersKeys() {
    assertThat(written(old("", "<SubTree ID='Sub' __shared_blackboard='true' p='k'/>")))
        .containsExactly("p", "1");
    assertThat(written(old("", "<SubTreePlus ID='Sub' __autoremap='true'/>")))
        .containsExactly("p", "1");
  }

  @Test
  void aBlackboardCheckComparesOnEveryTickAndHaltsItsChild() {
    Rig rig =
        new Rig()
            .leaves("a:R")
            .load(
                old(
                    "",
                    "<BlackboardCheckInt value_A='{n}' value_B='1' return_on_mismatch='SUCCESS'><Act name='a'/></BlackboardCheckInt>"));
    assertThat(rig.tick()).isEqualTo("-> S");
    assertThat(rig.set("n", "1").tick()).isEqualTo("a:start:R -> R");
    assertThat(rig.set("n", "one").tick()).isEqualTo("a:halt -> S");
  }

  @ParameterizedTest
  @CsvSource({"Double,0.5,0.50,0.6", "Bool,true,1,false", "String,a,a,A"})
  void aBlackboardCheckComparesInItsType(String type, String value, String same, String other) {
    Rig rig =
        new Rig()
            .load(
                old(
                    "",
                    "<BlackboardCheck%1$s value_A='{v}' value_B='%2$s' return_on_mismatch=''><AlwaysSuccess/></BlackboardCheck%1$s>"
                        .formatted(type, value)));
    assertThat(rig.set("v", same).tick()).isEqualTo("-> S");
    assertThat(rig.set("v", other).tick()).isEqualTo("-> F");
  }

  private static String warnings(String xml) {
    return XmlTrees.parse(xml, new Rig().nodes).warnings().toString();
  }

  private static String old(String format, String body) {
    return "<root main_tree_to_execute='Main' "
        + format
        + "><BehaviorTree ID='Main'>"
        + body
        + "</BehaviorTree>"
        + SETS_P
        + "</root>";
  }

  private static Map<String, Object> written(String xml) {
    Rig rig = new Rig().load(xml);
    rig.tick();
    return rig.tree.blackboard().snapshot();
  }

  @Test
  void aNumberIsAKeysNameIfTheFileSetsThatKey() {
    String body =
        "<Sequence><SetBlackboard output_key='5' value='5'/><SubTree ID='Sub' p='5'/></Sequence>";
    assertThat(written(old("BTCPP_format='3'", body))).containsExactly("5", "1");
  }
}
