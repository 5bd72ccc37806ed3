package dev.espalier.internal.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.internal.check.Parts.CUP;
import static dev.espalier.internal.check.Parts.NOWHERE;
import static dev.espalier.internal.check.Parts.check;
import static dev.espalier.internal.check.Parts.find;
import static dev.espalier.internal.check.Parts.isSet;
import static dev.espalier.internal.check.Parts.key;
import static dev.espalier.internal.check.Parts.leaf;
import static dev.espalier.internal.check.Parts.node;
import static dev.espalier.internal.check.Parts.read;
import static dev.espalier.internal.check.Parts.set;
import static dev.espalier.internal.check.Parts.texts;
import static dev.espalier.internal.check.Parts.unset;
import static dev.espalier.internal.check.Parts.work;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class WiringTest {
  private static final Part READ = read(CUP);
  private static final Part TEST = node("condition");

  private static void finds(String start, Part root, KeySpec<?>... supplied) {
    List<String> found = check(root, supplied);
    assertThat(found).hasSize(1);
    assertThat(found.get(0)).startsWith(start);
  }

  private static void refusesTheRead(Part root, KeySpec<?>... supplied) {
    finds("ERROR: read reads 'cup'", root, supplied);
  }

  private static void passes(Part root, KeySpec<?>... supplied) {
    assertThat(check(root, supplied)).isEmpty();
  }

  private static Part thenRead(Part first) {
    return node("sequence", first, READ);
  }

  @Test
  void aKeyIsSetOnceItsWriterSucceedsOrTheCallerSuppliesIt() {
    passes(thenRead(find(CUP)));
    passes(READ, CUP);
    passes(thenRead(node("fallback", find(CUP), set(CUP))));
    passes(node("fallback", node("invert", find(CUP)), READ));
    finds(
        "ERROR: read reads 'cup' before any node has written it. Run find first",
        node("sequence", READ, find(CUP)));
  }

  @Test
  void namesTheNodeThatGoesOnWithoutTheKey() {
    assertThat(check(thenRead(node("forceSuccess", find(CUP)))))
        .containsExactly(
            "ERROR: read reads 'cup', which may be unset here: find can fail without writing it,"
                + " and forceSuccess goes on. Guard with isSet(CUP), or give a value with"
                + " CUP.orElse(...).");
    refusesTheRead(thenRead(node("skipIf", TEST, set(CUP))));
    refusesTheRead(node("fallback", find(CUP), READ));
    refusesTheRead(thenRead(node("race", find(CUP), node("waitFor"))));
    refusesTheRead(thenRead(work("scan").with(Mode.WRITE_MAYBE, CUP)));
  }

  @Test
  void isSetNarrows() {
    passes(thenRead(node("and", TEST, isSet(CUP))));
    passes(thenRead(node("waitUntil", isSet(CUP))));
    passes(node("skipIf", node("invert", isSet(CUP)), READ));
    passes(node("ifThenElse", isSet(CUP), READ, TEST));
    passes(node("onlyWhile", isSet(CUP), READ));
    refusesTheRead(thenRead(node("or", isSet(CUP), TEST)));
  }

  @Test
  void runOnceVouchesOnlyForWhatEveryEndingWroteAndNothingUnsets() {
    passes(thenRead(node("runOnce", set(CUP))));
    refusesTheRead(thenRead(node("runOnce", find(CUP))));
    refusesTheRead(node("sequence", node("runOnce", set(CUP)), READ, unset(CUP)));
  }

  @Test
  void anUnsetReachesAcrossLoopsAndSiblings() {
    Part readLater = node("sequence", work("wait"), READ);
    refusesTheRead(node("repeatForever", node("sequence", READ, unset(CUP))), CUP);
    refusesTheRead(node("parallel", readLater, unset(CUP)), CUP);
    refusesTheRead(node("reactiveSequence", READ, node("sequence", unset(CUP), work("wait"))), CUP);
    refusesTheRead(
        node("reactiveSequence", unset(CUP), node("sequence", set(CUP), readLater)), CUP);
    passes(node("parallel", node("reactiveSequence", isSet(CUP), readLater), unset(CUP)));
  }

  @Test
  void aRunningChildOfAReactiveNodeIsNotTakenToRestart() {
    Part consume = node("sequence", READ, unset(CUP), work("wait"));
    passes(node("sequence", set(CUP), node("reactiveSequence", TEST, consume)));
  }

  @Test
  void whatDependsOnTimingOrOnACustomNodeIsAWarning() {
    finds("WARNING: read reads 'cup', which find writes in a", node("parallel", find(CUP), READ));
    finds("WARNING: read reads 'cup'", node("sequence", READ, unset(CUP)), CUP);
    Part slowWrite = work("plan").with(Mode.WRITE, CUP);
    finds("WARNING: read reads 'cup'", node("parallel", thenRead(slowWrite), unset(CUP)));
    Part custom = Part.of(Parts.CUSTOM, "shuffle", NOWHERE, List.of(find(CUP), READ));
    finds("WARNING: read reads 'cup', which may be unset here: that depends on how shuf", custom);
    refusesTheRead(Part.of(Parts.CUSTOM, "shuffle", NOWHERE, List.of(READ)));
  }

  @Test
  void parallelBranchesMayNotShareAKeyOrAnActuator() {
    finds("ERROR: setKey and find both write 'cup'", node("race", find(CUP), set(CUP)));
    String wheels = "wheels";
    Part drive = work("drive").claiming(wheels);
    Part turn = work("turn").claiming(wheels);
    finds("ERROR: turn and drive both use the actuator 'wheels'", node("parallel", drive, turn));
    passes(node("parallel", node("sequence", drive, turn), TEST));
  }

  @Test
  void oneNameHasOneType() {
    KeySpec<?> other = KeySpec.of("cup", String.class, false);
    finds(
        "ERROR: read uses 'cup' as java.lang.String, but find uses it as java.lang.Integer",
        node("sequence", find(CUP), read(other)));
    finds(
        "ERROR: read uses 'cup' as java.lang.Integer, but the caller supplies it as java.lang.String",
        READ,
        other);
  }

  @Test
  void aThresholdLiesBetweenOneAndTheNumberOfChildren() {
    Part two = node("parallel", TEST, TEST);
    finds("ERROR: parallel has 2 children, so succeedAt(3)", two.counting(Count.exactly(3), null));
    finds("ERROR: parallel has 2 children, so failAt(0)", two.counting(null, Count.exactly(0)));
    passes(two.counting(Count.ANY, Count.exactly(2)));
  }

  @Test
  void warnsOfAChildThatNeverRunsAndOfOneThatKeepsRestarting() {
    finds("WARNING: read can never run", thenRead(node("alwaysFail")));
    finds("WARNING: ask takes more than", node("reactiveSequence", work("ask"), work("move")));
    passes(node("reactiveSequence", node("reactiveFallback", TEST, work("pick")), work("carry")));
  }

  @Test
  void saysWhyAChildNeverRuns() {
    Part done = node("action");
    String go = "WARNING: go can never run: ";
    finds(
        go + "fallback does not get to it, as action never fails",
        node("fallback", done, work("go")));
    finds(
        go + "sequence does not get to it, as alwaysFail never succeeds",
        node("sequence", node("alwaysFail"), work("go")));
    finds(
        go + "sequence does not get to it, as repeatForever never ends",
        node("sequence", node("repeatForever", done), work("go")));
    finds(
        go + "ifThenElse does not get to it, as alwaysSucceed never fails",
        node("ifThenElse", node("alwaysSucceed"), work("stay"), work("go")));
    finds(
        go + "recovery never ticks it. Remove it, or give a higher count",
        node("recovery", work("try"), work("go")).counting(Count.exactly(0), null));
  }

  @Test
  void keysThatAreOnlyReadAreNumberedApartSoThatLargeSetsShareTheirParts() {
    var outline =
        new Usage(node("sequence", read(Parts.key("a")), set(CUP), read(Parts.key("b"))).layout());
    assertThat(outline.resources.stream().map(key -> key.name))
        .containsExactly("cup", "a", "b")
        .inOrder();
  }

  @Test
  void nothingThatDependsOnAHiddenNodeIsReported() {
    Part hidden = leaf(Parts.HIDDEN, "fromAJar");
    passes(thenRead(hidden));
    passes(node("parallel", READ, hidden));
    refusesTheRead(node("sequence", READ, hidden));
    assertThat(Wiring.checkPiece(READ.layout()).findings()).isEmpty();
  }

  @Test
  void aLenientCheckListsInputsAndOnlyWarnsOfKeys() {
    KeySpec<?> goal = key("goal");
    KeySpec<?> count = key("count");
    Part zero = node("parallel", TEST).counting(Count.exactly(0), null);
    Part root =
        node(
            "sequence",
            read(goal),
            read(count),
            set(count),
            node("forceSuccess", find(CUP)),
            READ,
            zero);
    Report report = Wiring.checkLeniently(root.layout(), List.of());
    assertThat(report.requiredInputs()).containsExactly(goal);
    assertThat(report.optionalInputs()).containsExactly(count);
    assertThat(texts(report)).hasSize(1);
    assertThat(texts(report).get(0)).startsWith("WARNING: read reads 'cup'");
  }

  @Test
  void tellsThousandsOfKeysApart() {
    var steps = new ArrayList<Part>();
    for (int i = 0; i < 3000; i++) {
      steps.add(i == 2345 ? TEST : find(key("k" + i)));
    }
    for (int i = 0; i < 3000; i++) {
      steps.add(read(key("k" + i)));
    }
    finds("ERROR: read reads 'k2345' before", node("sequence", steps.toArray(Part[]::new)));
  }

  @Test
  void aDeepTreeNeedsNoDeepStack() throws Exception {
    Part deep = READ;
    for (int i = 0; i < 20_000; i++) {
      deep = node(i % 2 == 0 ? "sequence" : "parallel", deep);
    }
    Part root = deep;
    var task = new FutureTask<>(() -> check(root));
    new Thread(null, task, "small stack", 128 * 1024).start();
    assertThat(task.get()).hasSize(1);
  }
}
