package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The wiring check leaves out the code that a constant switches off, and no other. */
final class SwitchedOffCodeTest {
  @TempDir Path folder;

  @Test
  void aTreeThatIsNeverBuiltGivesNoError() {
    assertThat(
            refusedAmong(
                "if (false) BAD;",
                "if (DEBUG) { Runnable later = () -> BAD; }",
                "if (!DEBUG) {} else BAD;",
                "if (flag && DEBUG) BAD;",
                "if (DEBUG || (Cases.ARMS - 1) * 2 > 0) BAD;",
                "if (SPEED < 0.25 | NAME == \"real\") BAD;",
                "Object tree = ARMS == 1 ? null : BAD;",
                "flag = DEBUG && BAD != null;",
                "flag = !DEBUG || BAD != null;",
                "if (!DEBUG) { return; } BAD;",
                "while (flag) { if (ARMS != 2) continue; BAD; }",
                "switch (ARMS) { case 2 -> BAD; default -> {} }",
                "Object tree = switch (NAME) { case \"real\" -> BAD; default -> null; };",
                "if (ARMS >= 2) Tree.of(parallel(alwaysFail(), alwaysFail()).succeedAt(3));"))
        .isEmpty();
  }

  @Test
  void aTreeThatMayBeBuiltIsStillRefused() {
    String[] live = {
      "if (true) BAD;",
      "if (flag) BAD;",
      "if (DEBUG) {} else BAD;",
      "if (flag || DEBUG) BAD;",
      "if (flag && !DEBUG) BAD;",
      "if (ARMS / 2 == 0) BAD;",
      "if (NAME.isEmpty()) BAD;",
      "if (BAD != null && DEBUG) {}",
      "if (DEBUG) return; BAD;",
      "if (flag) return; BAD;",
      "BAD; if (!DEBUG) return;",
      "while (flag) { if (!DEBUG) break; } BAD;",
      "Object tree = DEBUG ? null : BAD;",
      "switch (NAME.length()) { case 2 -> BAD; default -> {} }"
    };
    assertThat(refusedAmong(live)).containsExactlyElementsIn(live);
  }

  /** Compiles each case as a method's body, with a miswired tree for {@code BAD}. */
  private List<String> refusedAmong(String... cases) {
    var source =
        new StringBuilder(
            """
            class Cases {
              static final boolean DEBUG = false;
              static final int ARMS = 1;
              static final double SPEED = 0.5;
              static final String NAME = "sim";
              static final Key<String> A = Key.of("a", String.class);
            """);
    for (int i = 0; i < cases.length; i++) {
      String body = cases[i].replace("BAD", "Tree.of(copyKey(A, A))");
      source.append("void case" + i + "(boolean flag) { " + body + " } // " + cases[i] + "\n");
    }
    return new Project(Compiler.JAVAC, folder)
        .add("robot.Cases", source + "}").errors().stream()
            .map(
                error -> {
                  assertThat(error.text()).contains("copyKey reads 'a'");
                  return error.line().replaceFirst(".* // ", "");
                })
            .toList();
  }
}
