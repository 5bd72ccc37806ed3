package dev.espalier.tools.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class VerifyTest {
  @TempDir Path folder;

  private Outcome verify(String root, String... options) throws IOException {
    Path file = Outcome.tree(folder.resolve("fetch.xml"), "Fetch", root);
    return Outcome.of(
        folder, Stream.concat(Stream.of("verify", file), Arrays.stream(options)).toArray());
  }

  @Test
  void findsANodeThatNeverRunsAndAStateThatNeverEnds() throws IOException {
    Outcome outcome =
        verify(
            """
        <Fallback>
          <BatteryOk/>
          <KeepRunningUntilFailure>
            <ForceSuccess><Patrol/></ForceSuccess>
          </KeepRunningUntilFailure>
          <GoHome/>
        </Fallback>""");

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.out())
        .contains(
            """
        fetch.xml:7:3: Fallback/GoHome can never run
        the tree can never finish after tick 1
          tick 1
            BatteryOk starts and fails
            Patrol starts
        """);
  }

  @Test
  void aSoundTreePassesEvenIfItNeverFinishes() throws IOException {
    assertThat(verify("<Sequence><Find/><Bring/></Sequence>", "--once").code()).isEqualTo(0);
    assertThat(
            verify("<Repeat num_cycles='-1'><ForceSuccess><Patrol/></ForceSuccess></Repeat>")
                .code())
        .isEqualTo(0);
  }

  @Test
  void aLeafWithNoModelMayWriteAnyKeyOnItsPorts() throws IOException {
    Outcome outcome =
        verify(
            "<Sequence><Script code='n := 0'/><Count into='{n}'/><Pick _skipIf='n == 0'/></Sequence>");

    assertThat(outcome.out()).doesNotContain("can never run");
    assertThat(outcome.code()).isEqualTo(0);
  }

  @Test
  void aCountFromOutsideNeedsAValue() throws IOException {
    String tree = "<Repeat num_cycles='{laps}'><Work/></Repeat>";

    assertThat(verify(tree).out()).startsWith("undecided");
    assertThat(verify(tree, "--set", "laps=3").code()).isEqualTo(0);
    assertThat(verify(tree, "--set", "laps=0").out()).contains("Work can never run");
    assertThat(verify(tree, "--set", "laps=many").code()).isEqualTo(2);
    assertThat(verify(tree, "--set", "lap=3").code()).isEqualTo(2);
  }

  @Test
  void aSearchThatIsCutShortDoesNotPass() throws IOException {
    Outcome outcome = verify("<Repeat num_cycles='500'><Work/></Repeat>", "--limit", "50");

    assertThat(outcome.out()).startsWith("undecided");
    assertThat(outcome.code()).isEqualTo(1);
  }
}
