package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.io.File.pathSeparator;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file on disk calls trees that come in a jar, with that jar's annotated nodes. */
final class TreesInAJarTest {
  private static final String REQUIRES =
      "requires dev.espalier.xml; requires dev.espalier.annotations;";
  private static final String OPEN = "opens skills to dev.espalier.xml;";

  @TempDir Path folder;

  private static String file(String includes, String id, String body) {
    return "<root BTCPP_format='4'>%s<BehaviorTree ID='%s'>%s</BehaviorTree></root>"
        .formatted(includes, id, body);
  }

  /** Builds the jar and a program that uses it, and gives the path of both. */
  private String build(String opens) throws Exception {
    Project skills =
        new Project(Compiler.JAVAC, folder.resolve("skills"))
            .options("-cp", "", "--module-path", TreeFileTest.LIBRARIES)
            .file("module-info", "module skills { " + REQUIRES + " exports skills; " + opens + " }")
            .add(
                "skills.Base",
                "public class Base { private Base() {} @Action public static void go(String to) { System.out.print(to); } }");
    assertThat(skills.errors()).isEmpty();
    Files.writeString(
        skills.classes().resolve("skills/skills.xml"),
        file("<include path='align.xml'/>", "Dock", "<SubTree ID='Align' to='{at}'/>"));
    Files.writeString(
        skills.classes().resolve("skills/align.xml"), file("", "Align", "<Go to='{to}'/>"));
    Programs.run(
        folder, Programs.jdk("jar"), "-cf", "skills.jar", "-C", skills.classes().toString(), ".");
    Files.writeString(
        folder.resolve("job.xml"), file("", "Job", "<SubTree ID='Dock' at='bay 2'/>"));

    String libraries = TreeFileTest.LIBRARIES + pathSeparator + folder.resolve("skills.jar");
    Project app =
        new Project(Compiler.JAVAC, folder.resolve("app"))
            .options("-cp", "", "--module-path", libraries)
            .file("module-info", "module app { " + REQUIRES + " requires skills; }")
            .add(
                "app.Main",
                """
                import dev.espalier.xml.*;
                class Main {
                  public static void main(String[] args) {
                    var nodes = NodeRegistry.builtIns().with(skills.BaseNodes.of());
                    var library = TreeLibrary.resource(skills.Base.class, "skills.xml");
                    try {
                      Tree.of(sequence(TreeLibrary.read(java.nio.file.Path.of("job.xml")).with(library).subtree(nodes))).tick();
                    } catch (WiringException e) {
                      System.out.print(e.getMessage());
                    }
                  }
                }
                """);
    assertThat(app.errors()).isEmpty();
    return libraries + pathSeparator + app.classes();
  }

  @Test
  void onTheModulePathAndOnTheClassPath() throws Exception {
    String path = build(OPEN);

    assertThat(Programs.run(folder, Programs.jdk("java"), "-p", path, "-m", "app/app.Main"))
        .isEqualTo("bay 2");
    assertThat(Programs.run(folder, Programs.jdk("java"), "-cp", path, "app.Main"))
        .isEqualTo("bay 2");
  }

  @Test
  void aModuleThatKeepsItsTreesClosedIsToldWhatToAdd() throws Exception {
    assertThat(Programs.run(folder, Programs.jdk("java"), "-p", build(""), "-m", "app/app.Main"))
        .contains("its module does not open; for that, add \"" + OPEN + "\" to module-info.java");
  }
}
