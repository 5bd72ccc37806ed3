package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.espalier.processor.treefile.TreeFileProcessor;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A tree file's factory never swaps its arguments. */
final class NamedInputsTest {
  private static final String DOUBLES = "double a, double b";
  private static final String MOVE = "<Move a='{height}' b='{speed}'/>";

  @TempDir Path folder;
  private int count;

  private Project lift(Compiler compiler, String parameters, String body, String statements)
      throws IOException {
    Path root = folder.resolve("case" + count++);
    Path classes = Files.createDirectories(root.resolve("classes"));
    Files.writeString(classes.resolve("lift.xml"), TreeFileTest.xml(body));
    return new Project(compiler, root)
        .processors(() -> List.of(new NodeProcessor(), new TreeFileProcessor()))
        .options("-cp", TreeFileTest.LIBRARIES + File.pathSeparator + classes)
        .add(
            "robot.Lift",
            """
            @TreeFile("lift.xml") public class Lift {
              final List<String> calls = new ArrayList<>();
              @Action void move(%s) { calls.add(a + " at " + b); }
              static Object run() {
                var lift = new Lift();
                %s
                return lift.calls;
              }
            }
            """
                .formatted(parameters, statements));
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void eachValueReachesTheKeyOfItsName(Compiler compiler) throws IOException {
    var project =
        lift(
            compiler,
            DOUBLES,
            MOVE,
            """
            Tree tree = LiftTree.of(lift).height(2.0).speed(0.1);
            tree.tick();
            LiftTree.builder(lift).height(3).speed(0.3).build().tick();
            """);

    assertThat(project.build().run("robot.Lift")).isEqualTo("[2.0 at 0.1, 3.0 at 0.3]");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aRenamedKeyDoesNotCompile(Compiler compiler) throws IOException {
    String renamed = MOVE.replace("height", "target_height");
    String call = "LiftTree.of(lift).height(2.0).speed(0.1).tick();";

    var errors = lift(compiler, DOUBLES, renamed, call).errors();

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text()).contains("height(double)");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aMissingInputIsNamedByTheTypeThatIsNoTree(Compiler compiler) throws IOException {
    var errors =
        lift(compiler, DOUBLES, MOVE, "Tree tree = LiftTree.of(lift).height(2.0);").errors();

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text()).contains("NeedsSpeed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int a, double b                                      | true
          Long a, char b                                       | true
          Number a, int b                                      | true
          String a, CharSequence b                             | true
          boolean a, Object b                                  | true
          List<? extends CharSequence> a, Collection<String> b | true
          boolean a, double b                                  | false
          String a, int b                                      | false
          List<String> a, List<Integer> b                      | false
          """)
  void onlyInputsThatCouldBeConfusedGoByName(String parameters, boolean byName) throws IOException {
    for (Compiler compiler : Compiler.values()) {
      String factory = lift(compiler, parameters, MOVE, "").build().generated("robot.LiftTree");

      assertWithMessage("%s", compiler)
          .that(factory)
          .contains(byName ? "NeedsHeight<Tree> of(Lift lift)" : "Tree of(Lift lift, ");
    }
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aKeyMayHaveTheNameOfAMethodOfObject(Compiler compiler) throws IOException {
    var project =
        lift(
            compiler,
            "Object a, long b",
            "<Move a='{equals}' b='{wait}'/>",
            "LiftTree.of(lift).equals_(\"up\").wait_(2).tick();");

    assertThat(project.build().run("robot.Lift")).isEqualTo("[up at 2]");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void theMostInputsThatAFactoryTakesCanGoByName(Compiler compiler) throws IOException {
    String body =
        IntStream.range(100, 226).mapToObj("<Move a='{k%d}' b='1'/>"::formatted).collect(joining());
    String calls = IntStream.range(100, 226).mapToObj(".k%1$d(%1$d)"::formatted).collect(joining());

    var project = lift(compiler, DOUBLES, body, "LiftTree.of(lift)" + calls + ".tick();");

    assertThat(project.build().run("robot.Lift")).endsWith("224.0 at 1.0, 225.0 at 1.0]");
  }
}
