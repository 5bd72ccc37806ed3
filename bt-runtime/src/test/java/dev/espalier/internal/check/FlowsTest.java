package dev.espalier.internal.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.internal.check.Parts.CUP;
import static dev.espalier.internal.check.Parts.check;
import static dev.espalier.internal.check.Parts.find;
import static dev.espalier.internal.check.Parts.leaf;
import static dev.espalier.internal.check.Parts.node;
import static dev.espalier.internal.check.Parts.read;
import static dev.espalier.internal.check.Parts.set;
import static dev.espalier.internal.check.Parts.unset;
import static dev.espalier.internal.check.Parts.work;

import dev.espalier.internal.check.Paths.Trust;
import dev.espalier.internal.model.PortUse.Mode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each flow from both sides: a read that it must doubt, and a near twin that it must let pass. */
class FlowsTest {
  private static final Part READ = read(CUP);
  private static final Part SET = set(CUP);
  private static final Part UNSET = unset(CUP);
  private static final Part FIND = find(CUP);
  private static final Part TEST = node("condition");
  private static final Part WORK = work("work");
  private static final Part BRAKE = node("action").claiming("motor");

  private static Part steps(Part... children) {
    return node("sequence", children);
  }

  /** Gives the findings about reads, where the key is set just before the part. */
  private static List<String> doubts(Part part) {
    return check(steps(SET, part)).stream().filter(text -> text.contains(" reads '")).toList();
  }

  private static void doubted(Part part) {
    assertThat(doubts(part)).hasSize(1);
  }

  private static void trusted(Part part) {
    assertThat(doubts(part)).isEmpty();
  }

  /** Lists the possible endings, each with + if the key is then set and - if it may be lost. */
  private static String endings(Part part) {
    Usage outline = new Usage(part.layout());
    Outcomes all = new Paths(outline, Trust.NOTHING).outcomes(outline.root());
    KeySet cup = outline.keys(List.of(CUP));
    List<Effect> effects = List.of(all.success(), all.failure(), all.skipped(), all.running());
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < effects.size(); i++) {
      Effect effect = effects.get(i);
      if (effect.possible()) {
        text.append(" ").append("SFKR".charAt(i));
        text.append(effect.set().meets(cup) ? "+" : effect.lost().meets(cup) ? "-" : "");
      }
    }
    return text.toString().strip();
  }

  private static Part counted(Part part, Integer count, Integer failAt) {
    return part.counting(
        count == null ? null : Count.exactly(count), failAt == null ? null : Count.exactly(failAt));
  }

  @Test
  void aLeafHasOnlyTheEndingsThatItsMethodAllows() {
    assertThat(endings(leaf(Parts.ofLeaf(true, false, false, false), "a"))).isEqualTo("S");
    assertThat(endings(leaf(Parts.ofLeaf(true, true, false, false), "a"))).isEqualTo("S F");
    assertThat(endings(leaf(Parts.ofLeaf(true, true, false, true), "a"))).isEqualTo("S F K");
    assertThat(endings(leaf(Parts.ofLeaf(true, false, true, false), "a"))).isEqualTo("S F R");
    assertThat(endings(leaf(Parts.ofLeaf(true, true, true, true), "a"))).isEqualTo("S F K R");
    assertThat(endings(leaf(Parts.ofLeaf(false, true, true, false), "a"))).isEqualTo("F R");
  }

  @Test
  void anIfWithoutAnElseFailsWithItsCondition() {
    assertThat(endings(node("ifThenElse", TEST, SET))).isEqualTo("S+ F");
  }

  @Test
  void aSwitchMayChangeCaseAndReadsItsValueWhileACaseRuns() {
    doubted(node("switchOn", steps(UNSET, WORK), READ));
    trusted(node("switchOn", UNSET, READ));
    trusted(node("switchOn", steps(READ, UNSET, WORK)));
    doubted(node("switchOn", steps(UNSET, WORK)).with(Mode.READ, CUP));
  }

  @Test
  void aRoundRobinGoesRoundOnlyWithTwoChildren() {
    doubted(node("roundRobin", READ, steps(UNSET, TEST)));
    trusted(node("roundRobin", steps(READ, UNSET, TEST)));
  }

  @Test
  void aCustomParentMayUnsetAndReadAtAnyTime() {
    doubted(TEST.withFlow(Parts.CUSTOM).withChildren(List.of(READ)).with(Mode.UNSET, CUP));
    doubted(TEST.withFlow(Parts.CUSTOM).withChildren(List.of(UNSET)).with(Mode.READ, CUP));
  }

  @Test
  void aRepeatMayMakeNoRoundButARetryMakesOne() {
    assertThat(endings(node("repeat", SET))).isEqualTo("S R+");
    assertThat(endings(counted(node("repeat", SET), 1, null))).isEqualTo("S+");
    assertThat(endings(node("retry", node("forceFailure", SET)))).isEqualTo("F+ R+");
    trusted(counted(node("repeat", steps(READ, UNSET)), 1, null));
    doubted(counted(node("repeat", steps(READ, UNSET)), 2, null));
  }

  @Test
  void aRecoveryWithoutRetriesIsItsFirstChild() {
    assertThat(endings(counted(node("recovery", FIND, UNSET), 0, null))).isEqualTo("S+ F");
    assertThat(endings(counted(node("recovery", FIND, UNSET), 1, null))).isEqualTo("S+ F- R-");
    assertThat(endings(counted(node("recovery", FIND, WORK), 0, null))).isEqualTo("S+ F");
  }

  @Test
  void aRateLimitReadsItsPeriodAfterWaiting() {
    doubted(node("parallel", steps(SET, node("rateLimit", TEST).with(Mode.READ, CUP)), UNSET));
    trusted(node("parallel", steps(SET, node("timeout", TEST).with(Mode.READ, CUP)), UNSET));
  }

  @Test
  void aResumingSequenceDoesNotResumeAtItsFirstChild() {
    assertThat(endings(node("resumingSequence", node("skipIf", TEST, FIND)))).isEqualTo("S+ F K");
  }

  @Test
  void aReactiveChildStartsAgainAfterLaterOnesHaveRun() {
    doubted(node("reactiveSequence", READ, TEST, steps(UNSET, WORK)));
    trusted(node("reactiveSequence", READ, WORK, UNSET));
    Part spends = steps(READ, UNSET, WORK);
    trusted(node("reactiveSequence", TEST, spends));
    doubted(node("reactiveSequence", WORK, spends));
    doubted(node("reactiveSequence", BRAKE, TEST, spends));
  }

  @Test
  void aPipelineTicksAgainWhatStandsBeforeItsLastLongChild() {
    doubted(node("pipelineSequence", READ, steps(UNSET, WORK)));
    doubted(node("pipelineSequence", READ, steps(UNSET, WORK), TEST));
    trusted(node("pipelineSequence", READ, WORK, UNSET));
    trusted(node("pipelineSequence", steps(READ, UNSET), TEST));
    Part spends = steps(READ, UNSET, WORK);
    trusted(node("pipelineSequence", spends));
    trusted(node("pipelineSequence", TEST, spends));
    doubted(node("pipelineSequence", BRAKE, spends));
  }

  @Test
  void aPipelinesChildrenUnsetKeysUnderEachOther() {
    doubted(node("pipelineSequence", UNSET, steps(SET, WORK, READ)));
    trusted(node("pipelineSequence", UNSET, steps(SET, READ, WORK)));
    doubted(node("pipelineSequence", steps(SET, WORK, READ), steps(UNSET, WORK)));
    trusted(node("pipelineSequence", UNSET, WORK, steps(SET, READ)));
    // The first child may have succeeded ticks ago, and now be running again with the key unset.
    doubted(node("pipelineSequence", steps(UNSET, WORK, SET), steps(READ, WORK)));
  }

  @Test
  void aPipelineMaySucceedWhileItsOnlyActiveChildRuns() {
    Part slow = node("skipIf", TEST, steps(WORK, SET));
    assertThat(endings(node("pipelineSequence", slow, slow))).isEqualTo("S F K R");
    assertThat(endings(node("pipelineSequence", slow))).isEqualTo("S+ F K R");
    assertThat(endings(node("pipelineSequence", node("skipIf", TEST, SET), slow)))
        .isEqualTo("S+ F K R");
  }

  @Test
  void aReactiveParallelRestartsAChildOnlyWhileAnotherRuns() {
    doubted(node("reactiveParallel", steps(READ, UNSET), WORK));
    trusted(node("reactiveParallel", steps(READ, UNSET), TEST));
    trusted(node("parallel", steps(READ, UNSET), WORK));
  }

  @Test
  void anUnsetToTheLeftIsAnErrorAndOneToTheRightAWarning() {
    assertThat(doubts(node("parallel", UNSET, READ)).get(0)).startsWith("ERROR");
    assertThat(doubts(node("parallel", READ, UNSET)).get(0)).startsWith("WARNING");
  }

  @ParameterizedTest
  @CsvSource({
    " ,  , S+ F,  S F",
    "0,  , S,     S",
    "1,  , S F,   S F+",
    "2,  , S+ F,  S F",
    " , 1, S+ F,  S F",
    " , 2, S F,   S F+",
    "1, 1, S F,   S F",
    "1, 2, S F,   S F+",
    "2, 2, S+ F,  S F"
  })
  void aParallelVouchesForABranchThatItsEndingNeeds(
      Integer succeedAt, Integer failAt, String setOnSuccess, String setOnFailure) {
    assertThat(endings(counted(node("parallel", FIND, TEST), succeedAt, failAt)))
        .isEqualTo(setOnSuccess);
    assertThat(endings(counted(node("parallel", node("invert", FIND), TEST), succeedAt, failAt)))
        .isEqualTo(setOnFailure);
  }

  @Test
  void aThresholdOfZeroIsReachedWithNoSuccess() {
    assertThat(endings(counted(node("parallel", node("alwaysFail")), 0, null))).isEqualTo("S");
    assertThat(endings(counted(node("parallel", FIND), 0, null))).isEqualTo("S");
  }

  @Test
  void aPipelinesLongChildMayReadWhatAnEarlierOneWrote() {
    trusted(steps(UNSET, node("pipelineSequence", FIND, TEST, steps(READ, WORK))));
  }

  @Test
  void aPipelinesLongChildDoesNotUnsetAKeyUnderItself() {
    trusted(node("pipelineSequence", TEST, steps(UNSET, WORK, SET, WORK), READ));
    trusted(node("pipelineSequence", SET, node("fallback", TEST, steps(UNSET, WORK, SET)), READ));
  }
}
