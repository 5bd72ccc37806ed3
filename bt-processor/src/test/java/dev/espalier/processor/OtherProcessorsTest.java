package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

final class OtherProcessorsTest {
  @TempDir Path folder;

  /** Writes classes in the first round, as AutoValue or a message compiler would. */
  private static final class Maker extends AbstractProcessor {
    private boolean done;

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!done) {
        done = true;
        write("MadeLater", "{ static final String STOP = \"stop\"; void stop() {} }");
        write(
            "Stall",
            "extends RuntimeException { private static final long serialVersionUID = 1; }");
      }
      return false;
    }

    private void write(String name, String body) {
      try (Writer out = processingEnv.getFiler().createSourceFile("robot." + name).openWriter()) {
        out.write("package robot; class " + name + " " + body);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void typesFromALaterRoundAreWaitedFor(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .processors(() -> List.of(new Maker(), new NodeProcessor()))
            .add("robot.A", "class A { @Action void follow(MadeLater route) {} }")
            .add("robot.B", "class B { @Action List<MadeLater> plan() { return null; } }")
            .add("robot.C", "class C extends MadeLater { @Action(onEnd = \"stop\") void go() {} }")
            .add("robot.D", "class D { @Action(failOn = Stall.class) void go() {} }")
            .add("robot.E", "@NodesFor(MadeLater.class) interface E { @Action void stop(); }")
            .add(
                "robot.F",
                "class F { @Action(onEnd = MadeLater.STOP) void go() {} void stop() {} }")
            .build();

    assertThat(project.generated("robot.ANodes")).contains("follow(MadeLater route)");
    assertThat(project.generated("robot.DNodes")).contains("Stall");
    assertThat(project.generated("robot.FNodes")).contains(".stop()");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aTypeThatNeverAppearsIsAnErrorAtTheUsersLine(Compiler compiler) {
    var errors =
        new Project(compiler, folder)
            .add("robot.Arm", "class Arm {\n@Action void follow(Never route) {}\n}")
            .errors();

    assertThat(errors.stream().map(Project.Finding::line).distinct().toList())
        .containsExactly("@Action void follow(Never route) {}");
    assertThat(errors.toString())
        .contains("follow(Never) needs the type Never, which does not exist");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void lombokMayRunBeforeOrAfter(boolean lombokFirst) throws Exception {
    String lombok = "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";
    String ours = NodeProcessor.class.getName();
    var project =
        new Project(Compiler.JAVAC, folder)
            .add("robot.Grip", "@lombok.Value class Grip { double force; }")
            .add(
                "robot.Claw",
                """
                @lombok.RequiredArgsConstructor class Claw {
                  final List<Double> motor;
                  @lombok.Getter boolean busy;
                  @lombok.Getter @Condition private boolean ready = true;
                  @Action(until = "!isBusy", onHalt = Action.NOTHING) void close(Grip grip) { motor.add(grip.getForce()); }
                  static Object run() {
                    var claw = new Claw(new ArrayList<>());
                    Tree tree = Tree.of(ClawNodes.of(claw).close(new Grip(2)).onlyWhile(ClawNodes.of(claw).ready()));
                    return List.of(tree.tick(), tree.tick(), claw.motor);
                  }
                }
                """);
    // Lombok patches the compiler that it runs in, so it gets one of its own.
    String order = lombokFirst ? lombok + "," + ours : ours + "," + lombok;
    Programs.run(
        folder,
        Programs.jdk("javac"),
        "-cp",
        System.getProperty("java.class.path"),
        "-processor",
        order,
        "-d",
        "classes",
        "src/robot/Grip.java",
        "src/robot/Claw.java");

    assertThat(project.run("robot.Claw")).isEqualTo("[RUNNING, SUCCESS, [2.0]]");
  }
}
