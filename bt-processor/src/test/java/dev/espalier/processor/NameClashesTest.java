package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.processor.treefile.TreeFileProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Types that generated code has no plain way to name. */
final class NameClashesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void theDefaultPackageMayHaveTheNamesOfOurNestedClasses(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add("PathNode", "record PathNode(int x) {}")
            .add("PathNode_", "class PathNode_ {}")
            .add("PathCall", "class PathCall { static class Part {} }")
            .add("PathTask", "enum PathTask { SHORT }")
            .add("CallFactory", "class CallFactory {}")
            .add("FailNode", "@SuppressWarnings(\"serial\") class FailNode extends Exception {}")
            .add("GoNode", "class GoNode { @Action static void go(int GoNode) {} }")
            .add("Status", "enum Status { OK }")
            .add(
                "Planner",
                """
                class Planner {
                  @Action(blocking = true)
                  PathNode path(List<PathNode_> a, PathCall.Part[] b, @Default("SHORT") PathTask c,
                      Optional<CallFactory> d) { return null; }
                  @Action PathNode first() { return new PathNode(7); }
                  @Action(failOn = FailNode.class) void fail(Status status) throws FailNode {}
                  static Object run() {
                    Key<PathNode> key = Key.of("node", PathNode.class);
                    try (Tree tree = Tree.of(PlannerNodes.of(new Planner()).first().into(key))) {
                      tree.tick();
                      return tree.blackboard().get(key);
                    }
                  }
                }
                """)
            .add("MotorsForwarder", "class MotorsForwarder {}")
            .add("Motor", "class Motor { void run(MotorsForwarder f) {} void set(double to) {} }")
            .add(
                "Motors",
                """
                @NodesFor(Motor.class) interface Motors {
                  @Action(everyTick = true, onEnd = "off") void run(MotorsForwarder f);
                  void set(double to);
                  default void off() { set(0); }
                }
                """)
            .build();
    assertThat(project.run("Planner")).contains("PathNode[x=7]");
    assertThat(project.generated("PlannerNodes")).contains("class FirstNode ");
  }

  @Test
  void theDefaultPackageMayHaveTheNamesOfATreeFactorysSteps() throws IOException {
    Files.writeString(
        folder.resolve("lift.xml"), TreeFileTest.xml("<Lift from='{from}' to='{to}' by='{by}'/>"));
    new Project(Compiler.JAVAC, folder)
        .processors(() -> List.of(new NodeProcessor(), new TreeFileProcessor()))
        .options("-cp", TreeFileTest.LIBRARIES, "-Aespalier.resources=" + folder)
        .add("T", "class T {}")
        .add("NeedsTo", "class NeedsTo {}")
        .add(
            "Arm",
            """
            @TreeFile("lift.xml") class Arm {
              @Action void lift(T from, T to, NeedsTo by) {}
              Tree tree() { return ArmTree.of(this).by(new NeedsTo()).from(new T()).to(new T()); }
            }
            """)
        .build();
  }

  @Test
  void aTypeThatTheFileDoesNotMentionChangesNoName() {
    var project =
        new Project(Compiler.JAVAC, folder)
            .add("PathNode", "class PathNode {}")
            .add("Planner", "class Planner { @Action void path() {} }")
            .build();
    assertThat(project.generated("PlannerNodes")).contains("class PathNode ");
  }

  @Test
  void aNodeThatGaveWayIsStillChecked() {
    var errors =
        new Project(Compiler.JAVAC, folder)
            .add("PathNode", "class PathNode {}")
            .add(
                "Planner",
                """
                class Planner {
                  @Action void path(PathNode from) {}
                  Tree tree = Tree.of(PlannerNodes.of(this).path(Key.of("from", PathNode.class)));
                }
                """)
            .errors();
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text()).contains("path reads 'from' before");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aParameterHidesNoTypeOrPackageThatAStaticCallNeeds(Compiler compiler) {
    new Project(compiler, folder)
        .add("robot.PathNode", "class PathNode { @Action static void path(int robot) {} }")
        .add(
            "robot.Target",
            """
            class Target {
              @Action(everyTick = true, onEnd = "off") void aim(int robot) {}
              static void off() {}
            }
            """)
        .add("Work", "class Work {}")
        .add("Works", "class Works { static Activity adapt(Work work) { return null; } }")
        .add(
            "Arm",
            "class Arm { @Action @AdaptWith(Works.class) Work lift(int Works) { return null; } }")
        .build();
  }

  /**
   * Eclipse's compiler lets other files name such a class, so there the generated code compiles.
   */
  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCompactSourceFileIsRefusedInWords() {
    var errors =
        new Project(Compiler.JAVAC, folder)
            .options("--release", "25")
            .add(
                "Main",
                """
                @Action void blink() {}
                class Lamp { @Action void on() {} }
                void main() {}
                """)
            .errors();
    assertThat(errors).hasSize(2);
    errors.forEach(error -> assertThat(error.text()).contains("is in a compact source file"));
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCompactSourceFileMayBuildTreesAndTheyAreChecked() {
    var errors =
        new Project(Compiler.JAVAC, folder)
            .options("--release", "25")
            .add("Lamp", "class Lamp { @Action void dim(Double to) {} }")
            .add(
                "Main",
                "void main() { Tree.of(LampNodes.of(new Lamp()).dim(Key.of(\"to\", Double.class))); }")
            .errors();
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text()).contains("dim reads 'to' before");
  }
}
