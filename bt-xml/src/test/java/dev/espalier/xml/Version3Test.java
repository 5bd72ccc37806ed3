package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;

import java.util.Map;
import org.junit.jupiter.api.Test;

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
    assertThat(errors(old("", copy))).contains("write value=\"{a}\" if you mean the key");
  }

  @Test
  void theOldestParallelIsRefusedWithTheNewSpelling() {
    assertThat(errors(old("", "<Parallel threshold='1'><Act/></Parallel>")))
        .contains("write success_count, with failure_count=\"-1\"");
  }

  @Test
  void aBareValueIsALiteralWhereTheFileIsInVersion4() {
    assertThat(written(old("", "<SubTree ID='Sub' p='k' _autoremap='true'/>"))).isEmpty();
    assertThat(written(old("", "<SubTreePlus ID='Sub' p='k'/>"))).isEmpty();
    assertThat(written(old("", "<SubTree ID='Sub' p='0.5'/>"))).isEmpty();
  }

  @Test
  void whatCouldBeEitherIsRefusedWithTheNewSpelling() {
    assertThat(errors(old("", "<SubTree ID='Sub' p='k'/>")))
        .contains("write p=\"{k}\" if you mean the key");
    assertThat(errors(old("", "<SetBlackboard output_key='{k}' value='v'/>")))
        .contains("write output_key=\"k\"");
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
  void aBlackboardCheckIsRefusedEvenInADryRun() {
    String xml =
        old("", "<BlackboardCheckInt value_A='{a}' value_B='1'><Act/></BlackboardCheckInt>");
    assertThat(errors(xml, NodeRegistry.builtIns().stubbingUnknown()))
        .contains("write <Precondition");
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
}
