package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.processor.Project.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The error that the manual shows is the one that javac gives. */
class WiringManualTest {
  private static final String FETCH =
      """
      package robot;

      import static dev.espalier.Nodes.*;

      import dev.espalier.*;

      final class Fetch {
        static final Key<Pose> CUP = Key.of("cup", Pose.class);

        static Tree fetch(CameraNodes camera, DriveNodes drive) {
          return Tree.of(
              sequence(
                  camera.findCup().into(CUP).forceSuccess(),
                  drive.moveTo(CUP)));
        }
      }
      """;

  @Test
  void showsARealError(@TempDir Path folder) throws IOException {
    List<Finding> errors =
        WiringProject.robot(Compiler.JAVAC, folder).file("robot.Fetch", FETCH).errors();
    assertThat(errors).hasSize(1);
    int line = FETCH.lines().map(String::strip).toList().indexOf(errors.get(0).line()) + 1;

    for (String page : List.of("../README.md", "../docs/wiring.md")) {
      String manual = Files.readString(Path.of(page)).replaceAll("\\s+", " ");
      assertThat(manual).contains("Fetch.java:" + line + ": error: " + errors.get(0).text());
    }
  }
}
