package dev.espalier.verify;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.switchOn;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Recording;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.Setup;
import dev.espalier.verify.RoverNodes.ExtendNode;
import dev.espalier.verify.RoverNodes.GoToNode;
import dev.espalier.verify.RoverNodes.IsArmOutNode;
import dev.espalier.verify.RoverNodes.IsClearNode;
import dev.espalier.verify.RoverNodes.StowNode;
import dev.espalier.verify.RoverNodes.WorkNode;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ExplorerTest {
  private static final Key<Integer> COUNT = Key.of("count", Integer.class);

  private final RoverNodes rover = RoverNodes.unbound();
  private final Fact armOut =
      Fact.named("arm out").fromStartOf(ExtendNode.class).untilSuccessOf(StowNode.class);

  private Explorer neverDrivesWithTheArmOut(Node mission) {
    return Explorer.of(mission)
        .never(
            "drives with the arm out", now -> now.isRunning(GoToNode.class) && now.holds(armOut));
  }

  private static void assertProved(Explorer explorer) {
    Verdict verdict = explorer.explore();
    assertWithMessage("%s", verdict).that(verdict.isProved()).isTrue();
  }

  private static Counterexample refuted(Explorer explorer) {
    return explorer.explore().counterexample().orElseThrow();
  }

  private static void assertUndecided(Explorer explorer, String why) {
    Verdict verdict = explorer.explore();
    assertThat(verdict.toString()).contains(why);
    assertThat(verdict.isUndecided()).isTrue();
    assertThat(verdict.isProved()).isFalse();
  }

  @Test
  void aGuardInASequenceIsNotAskedAgainWhileTheActionRuns() {
    Predicate<Now> unchecked =
        now -> now.isRunning(GoToNode.class) && !now.succeeded(IsClearNode.class);

    assertThat(
            refuted(
                    Explorer.of(sequence(rover.isClear(), rover.goTo()))
                        .never("drives unchecked", unchecked))
                .ticks())
        .isEqualTo(2);
    assertProved(
        Explorer.of(reactiveSequence(rover.isClear(), rover.goTo()))
            .never("drives unchecked", unchecked));
  }

  @Test
  void theManualsCounterexampleIsTheOneThatIsFound() throws IOException {
    Node mission =
        fallback(
            sequence(rover.extend(), rover.stow()).timeout(Duration.ofSeconds(5)), rover.goTo());
    Fact armOut =
        Fact.named("arm out").fromStartOf(ExtendNode.class).untilSuccessOf(StowNode.class);
    Verdict verdict =
        Explorer.of(mission)
            .never(
                "drives with the arm out",
                now -> now.isRunning(GoToNode.class) && now.holds(armOut))
            .explore();

    assertThat(Files.readString(Path.of("../README.md")).replace("\r", ""))
        .contains("```text\n" + verdict + "\n```");
    assertThat(verdict.counterexample().orElseThrow().times())
        .containsExactly(Duration.ZERO, Duration.ofSeconds(5))
        .inOrder();
  }

  @Test
  void anActionThatWaitsForACleanUpIsNotRunning() {
    Node pick =
        sequence(rover.extend(), rover.work()).finallyRun(rover.stow(), Duration.ofSeconds(5));
    Node mission = reactiveFallback(sequence(rover.isClear(), rover.goTo()), pick);

    assertThat(refuted(neverDrivesWithTheArmOut(mission)).toString())
        .contains("time is up for finallyRun");
    assertProved(neverDrivesWithTheArmOut(mission).once());
  }

  @Test
  void aFactMayHoldBeforeTheFirstTick() {
    Fact outAtFirst = armOut.holdingAtFirst();
    Predicate<Now> drivesWithIt = now -> now.isRunning(GoToNode.class) && now.holds(outAtFirst);

    assertThat(refuted(Explorer.of(rover.goTo()).never("it", drivesWithIt)).ticks()).isEqualTo(1);
    assertProved(Explorer.of(sequence(rover.stow(), rover.goTo())).never("it", drivesWithIt));
  }

  @Test
  void aTiedConditionFollowsItsFact() {
    Node mission =
        fallback(
            sequence(rover.extend(), rover.work(), rover.stow()),
            sequence(rover.isArmOut().invert(), rover.goTo()));

    assertThat(refuted(neverDrivesWithTheArmOut(mission)).ticks()).isEqualTo(1);
    assertProved(neverDrivesWithTheArmOut(mission).tie(IsArmOutNode.class, armOut));
  }

  @Test
  void narrowedAnswersAreTheOnlyOnesTriedAndAreAssumed() {
    Node mission = fallback(sequence(rover.extend(), rover.work(), rover.stow()), rover.goTo());

    Verdict verdict =
        neverDrivesWithTheArmOut(mission).answers(WorkNode.class, RUNNING, SUCCESS).explore();

    assertThat(verdict.isProved()).isTrue();
    assertThat(verdict.assumptions()).contains("but WorkNode gives only [RUNNING, SUCCESS]");
    assertThat(verdict.neverRun().stream().map(NodeInfo::name)).containsExactly("goTo");
  }

  @Test
  void skippingIsTriedOnlyIfAskedFor() {
    Supplier<Explorer> explorer =
        () ->
            Explorer.of(sequence(rover.work(), rover.goTo()))
                .never("it", now -> now.started("goTo") && !now.succeeded("work"));

    assertProved(explorer.get());
    assertThat(refuted(explorer.get().answers("work", Status.SKIPPED)).ticks()).isEqualTo(1);
  }

  @Test
  void slipsAreRefusedByName() {
    Node mission = sequence(rover.isClear(), rover.goTo());
    Map<String, Explorer> slips =
        Map.of(
            "The closest is 'goTo'", Explorer.of(mission).never("it", now -> now.isRunning("goto")),
            "can give only [SUCCESS, FAILURE]", Explorer.of(mission).answers("isClear", RUNNING),
            "only a condition", Explorer.of(mission).tie("goTo", armOut),
            "is not a leaf", Explorer.of(mission).answers("sequence", SUCCESS));

    slips.forEach(
        (words, explorer) ->
            assertThat(assertThrows(IllegalArgumentException.class, explorer::explore))
                .hasMessageThat()
                .contains(words));
  }

  @Test
  void aTreeThatHasFinishedIsTickedOnUnlessItRunsOnce() {
    Node mission = sequence(rover.goTo(), rover.extend());

    assertThat(refuted(neverDrivesWithTheArmOut(mission)).ticks()).isEqualTo(2);
    assertProved(neverDrivesWithTheArmOut(mission).once());
  }

  @Test
  void aCounterexampleSaysWhichImpossibleOrderOfTimersItAssumes() {
    Node race =
        race(
            waitFor(Duration.ofSeconds(1)).named("short"),
            waitFor(Duration.ofSeconds(9)).named("long"));

    Counterexample found =
        refuted(
            Explorer.of(race).never("it", now -> now.succeeded("long") && !now.succeeded("short")));

    assertThat(found.assumptions())
        .containsExactly(
            "an order of timers that their durations rule out: long (9 s from tick 1) is up in tick 2; short (1 s from tick 1) is not yet up in tick 2");
  }

  @Test
  void anActionMayStillBeStoppingAfterItsEnd() {
    Node twice = rover.hold().repeat(2);

    assertThat(
            refuted(
                    Explorer.of(twice)
                        .never("it", now -> now.succeeded("hold") && now.isStopping("hold")))
                .ticks())
        .isEqualTo(1);
  }

  @Test
  void aCounterexampleOpensAsARecording(@TempDir Path folder) throws IOException {
    Node mission = fallback(rover.extend().timeout(Duration.ofSeconds(5)), rover.goTo());
    Path file = folder.resolve("arm-out.btrec");

    refuted(neverDrivesWithTheArmOut(mission)).saveTo(file);

    try (Recording recording = Recording.open(file)) {
      assertThat(recording.ending()).isEqualTo(Recording.Ending.WHOLE);
      assertThat(recording.lastTick()).isEqualTo(2);
    }
  }

  @Test
  void noHookSupplierOrLambdaIsCalled() {
    RoverNodes bound = RoverNodes.of(new Rover());
    Runnable forbidden =
        () -> {
          throw Rover.called();
        };
    Input<Duration> limit =
        Input.from(
            () -> {
              throw Rover.called();
            });

    assertProved(
        Explorer.of(
            sequence(action("act", forbidden), bound.goTo().timeout(limit), bound.hold())
                .finallyDo(forbidden)));
  }

  @Test
  void aRealTreeOnTheSameRobotIsLeftAlone() {
    Puppet puppet = new Puppet();
    Node drive = PuppetNodes.of(puppet).drive(0).uses(puppet);
    try (Tree real = Tree.of(drive)) {
      real.tick();

      assertProved(Explorer.of(drive.timeout(Duration.ofSeconds(1))));

      assertThat(real.tick()).isEqualTo(RUNNING);
    }
  }

  @Test
  void allWhoSwitchOnAKeyBeforeItsNextWriteAgree() {
    Node first = switchOn(COUNT).when(1, rover.extend()).otherwise(rover.stow());
    Node second =
        switchOn(COUNT).when(1, rover.stow()).when(2, rover.goTo()).otherwise(alwaysSucceed());

    assertProved(neverDrivesWithTheArmOut(sequence(rover.count().into(COUNT), first, second)));
    assertThat(
            refuted(neverDrivesWithTheArmOut(sequence(first, second)).external(COUNT))
                .assumptions())
        .containsExactly("values that lead this way for {count}");
    assertProved(neverDrivesWithTheArmOut(sequence(first, second)).set(COUNT, 1));
  }

  @Test
  void findsWhereATreeCanGetStuck() {
    Node mission = fallback(rover.isClear(), rover.work().forceSuccess().repeatForever());

    Verdict verdict = Explorer.of(mission).explore();

    assertThat(verdict.deadEnd().orElseThrow().toString())
        .isEqualTo(
            "the tree can never finish after tick 1\n  tick 1\n    isClear is false\n    work starts");
    assertThat(Explorer.of(rover.work()).explore().deadEnd()).isEmpty();
    assertThat(Explorer.of(rover.goTo().repeatForever()).explore().deadEnd().orElseThrow().ticks())
        .isEqualTo(0);
  }

  @Test
  void whatCannotBeCoveredIsUndecided() {
    Input<Double> level = Input.fromDouble(() -> 1);
    Node clock = custom(setup -> frame -> frame.nanoTime() > 5);
    Node list =
        custom(
            setup -> {
              Variable<List<String>> kept = setup.variable();
              return frame -> {
                kept.set(frame, new ArrayList<>());
                return true;
              };
            });
    Node real =
        CustomNode.decorator("gate", rover.goTo())
            .reads("level", level)
            .build(
                setup -> {
                  InPort<Double> port = setup.input(level);
                  return (frame, starting) ->
                      port.getDouble(frame) > 99 ? setup.child(0).tick(frame) : FAILURE;
                });

    assertUndecided(Explorer.of(clock), "reads the clock");
    assertUndecided(Explorer.of(list), "may change unseen");
    assertUndecided(Explorer.of(real), "could be anything");
    assertUndecided(
        Explorer.of(
            custom(
                setup ->
                    frame -> {
                      throw new IllegalStateException("oops");
                    })),
        "oops");
    assertUndecided(Explorer.of(rover.work().retry(1_000)).limit(100), "limit of 100 states");
    assertUndecided(Explorer.of(xml("<Unheard><AlwaysSuccess/></Unheard>")), "unknown kind");
    assertUndecided(Explorer.of(xml("<Script code='{code}'/>")), "which keys it uses");
  }

  private Node custom(Function<Setup, Predicate<Frame>> test) {
    return CustomNode.decorator("gate", rover.goTo())
        .build(
            setup -> {
              Child child = setup.child(0);
              Predicate<Frame> passes = test.apply(setup);
              return (frame, starting) -> passes.test(frame) ? child.tick(frame) : FAILURE;
            });
  }

  private static TreeDefinition xml(String root) {
    return XmlTrees.parse(
        "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + root + "</BehaviorTree></root>",
        NodeRegistry.builtIns().stubbingUnknown());
  }

  @Test
  void scriptsRunForRealAndACounterThatDecidesNothingIsIgnored() {
    TreeDefinition tree =
        xml(
            """
        <Sequence>
          <Script code='laps := 0; mode := 1'/>
          <Repeat num_cycles='-1'>
            <Sequence>
              <Script code='laps += 1'/>
              <Script code='mode = 3 - mode'/>
              <Lap/>
              <Odd _skipIf='mode &lt; 3'/>
            </Sequence>
          </Repeat>
        </Sequence>
        """);

    assertThat(Explorer.of(tree).explore().neverRun().stream().map(NodeInfo::name))
        .containsExactly("Odd");
  }
}
