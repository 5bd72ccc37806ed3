package dev.espalier.processor;

import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Checks that a source gives exactly one error, with its text and line, under each compiler. */
abstract class Rejections {
  @TempDir Path folder;
  private int count;

  /** Starts from members of a class {@code robot.Arm}. */
  Rejection rejects(String... members) {
    return rejectsFile("class Arm {\n" + String.join("\n", members) + "\n}");
  }

  Rejection rejectsFile(String... lines) {
    return new Rejection(String.join("\n", lines));
  }

  final class Rejection {
    private final String source;
    private String line = "@Action";

    private Rejection(String source) {
      this.source = source;
    }

    Rejection at(String text) {
      line = text;
      return this;
    }

    void saying(String text) {
      for (Compiler compiler : Compiler.values()) {
        var project = new Project(compiler, folder.resolve("case" + count++));
        var errors = project.add("robot.Arm", source).errors();
        assertWithMessage("%s", compiler).that(errors).hasSize(1);
        assertWithMessage("%s", compiler).that(errors.get(0).text()).contains(text);
        assertWithMessage("%s", compiler).that(errors.get(0).line()).contains(line);
      }
    }
  }
}
