package dev.espalier.wpilib.command2;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.sequence;

import dev.espalier.Status;
import dev.espalier.annotations.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wpilib.command2.Command;
import org.wpilib.command2.CommandScheduler;
import org.wpilib.command2.Subsystem;

class Command2Test {
  static final class Horn implements Subsystem {
    int honks;

    @Action
    Command honk() {
      Command command =
          new Command() {
            @Override
            public boolean isFinished() {
              honks++;
              return true;
            }
          };
      command.addRequirements(Set.of(this));
      return command;
    }
  }

  @Test
  void aMethodThatReturnsACommandIsANode() {
    Horn horn = new Horn();
    var nodes = Command2Test_HornNodes.of(horn);
    TreeCommand tree = TreeCommand.of(sequence(nodes.honk(), nodes.honk()));
    assertThat(tree.getRequirements()).containsExactly(horn);
    CommandScheduler.getInstance().schedule(tree);
    CommandScheduler.getInstance().run();
    CommandScheduler.getInstance().run();
    assertThat(horn.honks).isEqualTo(2);
    assertThat(tree.status()).isEqualTo(Status.SUCCESS);
  }

  /** That is why the tests of 2026's bridge hold for this one. */
  @ParameterizedTest
  @ValueSource(strings = {"Api.java", "TreeCommand.java"})
  void theCodeIsThatFor2026WithOtherImports(String file) throws IOException {
    assertThat(code("command2", file)).isEqualTo(code("frc2026", file));
  }

  private static String code(String release, String file) throws IOException {
    return Files.readString(Path.of("src/main/java/dev/espalier/wpilib", release, file))
        .replaceAll("(?s)/\\*\\*.*?\\*/|(package|import) [^;]*;|\\s", "");
  }
}
