package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.processor.WiringProject.building;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.WARNING;

import dev.espalier.processor.Project.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each wiring mistake, as javac reports it and as a tree compiled by ecj is refused. */
class WiringErrorsTest {
  /** The guilty line ends in "// here". The statements start at line 4. */
  private record Mistake(String name, String statements, String message) {}

  private static final String FIX = " Guard with isSet(CUP), or give a value with CUP.orElse(...).";

  private static final List<Mistake> MISWIRED =
      List.of(
          new Mistake(
              "ReadBeforeWrite",
              """
              Tree.of(sequence(
                  drive.moveTo(CUP), // here
                  camera.findCup().into(CUP)));
              """,
              "moveTo reads 'cup' before any node has written it. Run findCup (line 6) first, or"
                  + " supply it with Tree.builder(...).set(CUP, ...)."),
          new Mistake(
              "OldOutputIsNoNewResult",
              """
              Node fetch =
                  sequence(
                      camera.findCup().into(CUP).forceSuccess(),
                      drive.moveTo(CUP)); // here
              Tree.of(fetch);
              """,
              "moveTo reads 'cup', which may be unset here: findCup (line 6) can fail without"
                  + " writing it, and forceSuccess goes on."
                  + FIX),
          new Mistake(
              "AnotherKeySupplied",
              """
              Tree.builder(drive.moveTo(DOCK).speed(SPEED)).set(DOCK, HOME).build(); // here
              """,
              "moveTo reads 'speed' before any node has written it. Write it in an earlier node,"
                  + " or supply it with Tree.builder(...).set(SPEED, ...)."),
          new Mistake(
              "OutputParameter",
              """
              TreeDefinition.of(sequence(camera.scan().seenInto(CUP),
                  camera.sees(CUP.map(pose -> pose))), DOCK); // here
              """,
              "sees reads 'cup', which may be unset here: scan (line 4) has it as an Output, which"
                  + " it need not write."
                  + FIX),
          new Mistake(
              "UnsetInALoop",
              """
              TreeDefinition.of(sequence(
                  drive.moveTo(CUP), // here
                  unsetKey(CUP)).repeat(2), CUP);
              """,
              "moveTo reads 'cup', which may be unset here: unsetKey (line 6) can unset it first."
                  + FIX),
          new Mistake(
              "SkippedWriter",
              """
              Tree.of(sequence(setKey(CUP, HOME).skipIf(drive.atGoal()),
                  drive.moveTo(CUP).named("approach"))); // here
              """,
              "approach reads 'cup', which may be unset here: setKey (line 4) writes it, but"
                  + " skipIf can skip that."
                  + FIX),
          new Mistake(
              "TwoWriters",
              """
              Tree.of(race(camera.findCup().into(CUP),
                  setKey(CUP, HOME))); // here
              """,
              "setKey and findCup (line 4) both write 'cup' in different branches of race. Give"
                  + " each its own key, or run them in a sequence."),
          new Mistake(
              "OneActuator",
              """
              var left = DriveNodes.of(new Drive(), "left");
              Tree.of(parallel(left.moveTo(HOME), drive.spin(),
                  left.spin())); // here
              """,
              "left.spin and left.moveTo (line 5) both use the actuator 'stop()' in different"
                  + " branches of parallel, so starting one would halt the other. Run them in a"
                  + " sequence or a fallback."),
          new Mistake(
              "OneFinger",
              """
              Tree.of(parallel(drive.hold(1), drive.hold(2),
                  drive.hold(1))); // here
              """,
              "hold and hold (line 4) both use the actuator 'release(int)' in different branches of"
                  + " parallel, so starting one would halt the other. Run them in a sequence or a"
                  + " fallback."),
          new Mistake(
              "OneFingerThroughAKey",
              """
              var finger = Key.of("finger", Integer.class);
              Tree.builder(parallel(drive.hold(finger),
                  drive.hold(finger))).set(finger, 1).haltOnExit(false).build(); // here
              """,
              "hold and hold (line 5) both use the actuator 'release(int)' in different branches of"
                  + " parallel, so starting one would halt the other. Run them in a sequence or a"
                  + " fallback."),
          new Mistake(
              "OneActuatorInAPipeline",
              """
              Tree.of(pipelineSequence(drive.moveTo(HOME).restartable(),
                  drive.spin())); // here
              """,
              "spin and moveTo (line 4) both use the actuator 'stop()', and pipelineSequence starts"
                  + " moveTo again while later children run, so each would halt the other. Put them"
                  + " in a plain sequence."),
          new Mistake(
              "OneObject",
              """
              var real = new Drive();
              Tree.of(parallel(DriveNodes.of(real).spin(),
                  camera.askServer().uses(real))); // here
              """,
              "uses and spin (line 5) both use the actuator 'stop()' in different branches of"
                  + " parallel, so starting one would halt the other. Run them in a sequence or a"
                  + " fallback."),
          new Mistake(
              "CutShortBeforeItsWrite",
              """
              Tree.of(sequence(
                  sequence(camera.askServer(), setKey(CUP, HOME)).forAtMost(java.time.Duration.ZERO),
                  drive.moveTo(CUP))); // here
              """,
              "moveTo reads 'cup', which may be unset here: forAtMost can go on before setKey (line"
                  + " 5) has written it."
                  + FIX),
          new Mistake(
              "CauseOfAnotherType",
              """
              Key<Exception> why = Key.of("why", Exception.class);
              Key<Error> ERROR = Key.of("error", Error.class);
              Tree.of(fallback(camera.askServer().causeInto(why), copyKey(why, why.local())));
              Tree.of(camera.askServer().causeInto(ERROR)
                  .recoverOn(AssertionError.class, copyKey(ERROR, ERROR.local())));
              Tree.of(fallback(camera.askServer().causeInto(ERROR),
                  copyKey(ERROR, ERROR.local()))); // here
              """,
              "copyKey reads 'error', which may be unset here: causeInto (line 9) writes it only"
                  + " when its node fails with an exception of the key's type. Guard with"
                  + " isSet(ERROR), or give a value with ERROR.orElse(...)."),
          new Mistake(
              "TwoTypes",
              """
              Tree.of(sequence(camera.findCup().into(CUP),
                  isSet(new Key<List<? extends int[]>>("cup") {}))); // here
              """,
              "isSet uses 'cup' as java.util.List<? extends int[]>, but findCup (line 4) uses it"
                  + " as robot.Pose. Give the two keys different names, or one type."),
          new Mistake(
              "Threshold",
              """
              Tree.of(parallel(drive.spin(), camera.findCup()).succeedAt(3)); // here
              """,
              "parallel has 2 children, so succeedAt(3) is impossible. Give a threshold from 1 to"
                  + " 2."));

  private static final List<Mistake> THROWN_AWAY =
      List.of(
          new Mistake(
              "DroppedNode",
              """
              Node find = camera.findCup();
              find.retry(3); // here
              """,
              "the node that retry returns is thrown away, so it never runs. Nodes are immutable:"
                  + " assign the result, or put it in a tree."),
          new Mistake(
              "DroppedBoolean",
              """
              Tree.of(action("arrive", new Drive()::atGoal)); // here
              """,
              "action throws away the boolean that atGoal returns, so it would succeed on false."
                  + " Use attempt(...), or a block lambda if the result does not matter."),
          new Mistake(
              "DroppedStatus",
              """
              Tree.of(action("ask", () -> new Camera().askServer())); // here
              """,
              "action throws away the Status that askServer returns, so it would succeed at once."
                  + " Use activity(...), or a block lambda if the result does not matter."),
          new Mistake(
              "NodeInALambda",
              """
              Tree.of(drive.spin().finallyDo(drive::stop)); // here
              """,
              "stop only makes a node, which finallyDo would throw away without running it. Put"
                  + " that node in the tree itself."));

  @TempDir static Path folders;
  private static Project javac;
  private static Project ecj;

  @BeforeAll
  static void buildTheRobot() {
    javac = WiringProject.robot(Compiler.JAVAC, folders.resolve("javac")).build();
    ecj = WiringProject.robot(Compiler.ECJ, folders.resolve("ecj"));
    MISWIRED.forEach(each -> WiringProject.withMission(ecj, each.name, building(each.statements)));
    ecj.build();
  }

  private static List<Finding> compile(String name, String members) {
    return WiringProject.withMission(javac, name, members).compile("robot." + name, "robot.Keys");
  }

  private static String guiltyLine(String code) {
    return code.lines().filter(line -> line.endsWith("// here")).findFirst().orElseThrow().strip();
  }

  @TestFactory
  Stream<DynamicTest> javacReportsTheMistakeAtItsLine() {
    return DynamicTest.stream(
        Stream.concat(MISWIRED.stream(), THROWN_AWAY.stream()),
        Mistake::name,
        each ->
            assertThat(compile(each.name, building(each.statements)))
                .containsExactly(new Finding(ERROR, each.message, guiltyLine(each.statements))));
  }

  @TestFactory
  Stream<DynamicTest> underEcjTheTreeIsRefusedWhenItIsBuilt() {
    // The compilers differ on which line of a call that spans several it belongs to.
    return DynamicTest.stream(
        MISWIRED.stream(),
        Mistake::name,
        each ->
            assertThat(ecj.run("robot." + each.name).replaceAll("line \\d+", "line"))
                .isEqualTo(each.message.replaceAll("line \\d+", "line")));
  }

  @Test
  void aSlowCheckInAReactiveParentIsAWarningThatNamesBothNodes() {
    String code = "Tree.of(reactiveSequence(camera.askServer(), drive.moveTo(HOME)));";
    assertThat(compile("SlowCheck", building(code + "\n")))
        .containsExactly(
            new Finding(
                WARNING,
                "askServer takes more than one tick, and reactiveSequence starts it again while"
                    + " moveTo (line 4) runs, which halts moveTo. Put a condition in front that"
                    + " tells when it is not needed, or use a plain sequence.",
                code));
    assertThat(javac.run("robot.SlowCheck")).isEqualTo("built");
  }

  @Test
  void suppressWarningsSilencesWarningsAndNotErrors() {
    String members =
        """
        @SuppressWarnings({"unused", "espalier"})
        static Node errand() {
          return sequence(
              reactiveSequence(camera.askServer(), drive.moveTo(HOME)),
              drive.moveTo(CUP)); // here
        }
        static void build() { Tree.of(errand()); }
        """;
    List<Finding> findings = compile("Suppressed", members);
    assertThat(findings.stream().map(Finding::kind)).containsExactly(ERROR);
    assertThat(findings.get(0).line()).isEqualTo(guiltyLine(members));
  }

  @Test
  void suppressingWhereATreeIsBuiltCoversItsPiecesButNotOtherTrees() {
    String quiet =
        """
        Node errand = reactiveSequence(camera.askServer(), drive.moveTo(HOME));
        @SuppressWarnings("espalier") Tree tree = Tree.of(errand);
        """;
    assertThat(compile("Quiet", building(quiet))).isEmpty();
    assertThat(compile("Loud", building(quiet + "Tree.of(errand);")).stream().map(Finding::kind))
        .containsExactly(WARNING);
  }

  @Test
  void followsALocalThatIsAssignedOnceAndAListThatGoesStraightIntoANode() {
    String statements =
        """
        Node go;
        go = drive.moveTo(CUP); // here
        Tree.of(sequence(Arrays.asList(go, camera.findCup().into(CUP))));
        """;
    assertThat(compile("AssignedOnce", building(statements)).stream().map(Finding::line))
        .containsExactly(guiltyLine(statements));
  }

  @Test
  void followsNamesAndThresholdsThatAreAddedUp() {
    String members =
        """
        static Key<Pose> spot(int number) { return Key.of("spot" + number, Pose.class); }
        static void build() {
          Tree.of(sequence(setKey(spot(1), HOME), drive.moveTo(spot(1)), drive.moveTo(spot(1 + 1))));
          Tree.of(parallel(drive.spin()).succeedAt(1 + 1));
        }
        """;
    List<Finding> findings = compile("Sums", members);
    assertThat(findings).hasSize(2);
    assertThat(findings.get(0).text()).startsWith("moveTo reads 'spot2' before");
    assertThat(findings.get(1).text()).startsWith("parallel has 1 child, so succeedAt(2)");
  }

  @Test
  void aNodeThatForEachDropsIsAnError() {
    String statements = "List.of(drive.spin()).forEach(node -> node.retry(3)); // here\n";
    assertThat(compile("DroppedInForEach", building(statements)).stream().map(Finding::line))
        .containsExactly(guiltyLine(statements));
  }

  @Test
  void aSubtreeIsCheckedWithNoRootInSightAndReportedOnce() {
    String members =
        """
        static Node both(DriveNodes base) {
          return parallel(base.moveTo(CUP),
              base.spin()); // here
        }
        static Node twice() { return fallback(both(drive), both(drive)); }
        static void build() {}
        """;
    assertThat(compile("Piece", members).stream().map(Finding::line))
        .containsExactly(guiltyLine(members));
  }

  @Test
  void followsKeysAndNodesThroughFieldsParametersAndLists() {
    String members =
        """
        private final Key<Pose> spot = Key.local("spot", Pose.class);
        private final Node look = camera.findCup().into(spot);
        Node visit(Key<Pose> where) {
          return drive.moveTo(where); // here
        }
        private static Tree start(Node... steps) { return Tree.of(fallback(List.of(steps))); }
        Tree tree() { return start(look, visit(spot)); }
        static void build() {}
        """;
    assertThat(compile("Followed", members))
        .containsExactly(
            new Finding(
                ERROR,
                "moveTo reads 'spot', which may be unset here: findCup (line 4) can fail without"
                    + " writing it, and fallback goes on. Guard with isSet(where), or give a value"
                    + " with where.orElse(...).",
                guiltyLine(members)));
  }

  @Test
  void aSubtreeMethodWhoseResultIsDroppedIsAnError() {
    String members =
        """
        static Node look() { return camera.findCup().retry(2); }
        static void build() {
          look();
          Tree.of(action("look", () -> look()));
        }
        """;
    assertThat(compile("DroppedSubtree", members).stream().map(Finding::line))
        .containsExactly("look();", "Tree.of(action(\"look\", () -> look()));");
  }

  @Test
  void codeThatDoesNotCompileGetsOnlyJavacsOwnErrors() {
    String statements =
        """
        Tree.of(sequence(missing(), drive.moveTo(CUP)));
        Tree.of(sequence(camera.findCup().into(Nowhere.KEY), drive.moveTo(CUP)));
        Tree.of(sequence(drive.moveTo("text"), new Missing(), Key.of("k", Gone.class)).retry());
        var key = new Key<Gone>() {};
        """;
    List<Finding> findings = compile("Broken", building(statements));
    assertThat(findings).isNotEmpty();
    findings.forEach(finding -> assertThat(finding.text()).doesNotContain(" reads '"));
  }
}
