package dev.espalier.tools.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.tools.cli.Outcome.tree;

import dev.espalier.debug.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeATree() throws IOException {
    file =
        tree(
            folder.resolve("fetch.xml"),
            "Fetch",
            """
            <ReactiveSequence name="fetch">
              <BatteryOk/>
              <MoveTo goal="{cup}"/>
            </ReactiveSequence>""");
  }

  private Outcome run(Object... arguments) {
    return Outcome.of(folder, arguments);
  }

  @Test
  void renderDrawsInEachFormat() {
    assertThat(run("render", file).out())
        .isEqualTo(
            """
            {->} fetch: reactiveSequence
              [!] BatteryOk
              [!] MoveTo(goal={cup})
            """);
    assertThat(run("render", "--format", "dot", file).out())
        .contains("n2 [label=\"MoveTo\\ngoal={cup}\"");
    assertThat(run("render", "--format", "mermaid", file).out())
        .contains("n2(\"MoveTo<br/>goal={cup}\")");
    assertThat(run("render", "--format", "svg", file).out()).contains(">goal={cup}</text>");
    assertThat(run("render", "--format", "png", file).code()).isEqualTo(2);
  }

  @Test
  void aFileWithErrorsIsNotDrawn() throws IOException {
    Outcome outcome = run("render", tree(file, "Empty", "<Sequence/>"));

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).startsWith("fetch.xml:2:1: error: ");
  }

  @Test
  void simulatePrintsEachTickAndTheReason() {
    assertThat(
            run(
                "simulate",
                "--leaf",
                "BatteryOk=SUCCESS*2,FAILURE",
                "--leaf",
                "MoveTo=RUNNING",
                "--set",
                "cup=table",
                file))
        .isEqualTo(
            new Outcome(
                0,
                """
                tick 1 at 0 s: RUNNING
                    {cup} = table
                  + fetch/BatteryOk  SUCCESS
                  * fetch/MoveTo(goal={cup: table})  RUNNING
                tick 2 at 100 ms: RUNNING
                tick 3 at 200 ms: FAILURE
                  x fetch/BatteryOk  FAILURE
                  ! fetch/MoveTo(goal={cup: table})  HALTED
                The tree failed because of:
                x fetch/BatteryOk  FAILURE  (fetch.xml:3:3)
                ! fetch/MoveTo(goal={cup: table})  HALTED  (fetch.xml:4:3)
                """,
                ""));
  }

  @Test
  void simulateRunsOnSimulatedTimeAndStopsAtItsLimit() throws IOException {
    tree(file, "Wait", "<Timeout msec=\"{limit}\"><Work/></Timeout>");

    assertThat(
            run("simulate", "--default", "R", "--set", "limit=3600000", "--period", "60000", file)
                .out())
        .contains("tick 61 at 3600 s: FAILURE");
    assertThat(run("simulate", "--default", "R", "--set", "limit=900", "--ticks", "2", file).out())
        .contains("tick 2 at 100 ms: RUNNING\nThe tree is waiting for:");
    Outcome unset = run("simulate", file);
    assertThat(unset.code()).isEqualTo(1);
    assertThat(unset.out()).containsMatch("stopped by an exception(?s).*'limit'");
  }

  @Test
  void aScriptIsExplainedWithTheKeysThatItUses() throws IOException {
    tree(
        file,
        "Count",
        "<Sequence><Script code=\"n := 2\"/><Work _failureIf=\"n > 1\"/></Sequence>");

    assertThat(run("simulate", file).out())
        .contains("x Sequence/Work(_failureIf=n > 1, {n: 2})  FAILURE  (fetch.xml:2:");
  }

  @Test
  void simulateRefusesWhatItWouldOtherwiseIgnore() {
    Outcome typo = run("simulate", "--leaf", "MoveToo=F", file);

    assertThat(typo.code()).isEqualTo(2);
    assertThat(typo.err()).contains("only: BatteryOk, MoveTo");
    assertThat(run("simulate", "--leaf", "MoveTo=IDLE", file).code()).isEqualTo(2);
    assertThat(run("simulate", "--set", "mug=1", file).code()).isEqualTo(2);
  }

  @Test
  void simulateRecordsOnceAndNeverOverwrites() throws IOException {
    Path recorded = folder.resolve("run.btrec");
    run("simulate", "--leaf", "MoveTo=R,R,S", "--record", recorded, file);

    assertThat(run("simulate", "--record", recorded, file).err()).contains("never overwrites");
    assertThat(run("simulate", "--record", folder.resolve("no/run.btrec"), file).err())
        .contains("its folder does not exist");
    try (Recording recording = Recording.open(recorded)) {
      assertThat(recording.lastTick()).isEqualTo(3);
    }
  }

  @Test
  void viewServesARecordingUntilItIsInterrupted() throws IOException {
    Path recorded = folder.resolve("run.btrec");
    run("simulate", "--record", recorded, file);
    Thread.currentThread().interrupt();
    Outcome outcome = run("view", recorded);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcome.out()).startsWith("Showing run.btrec up to tick 1 at http://127.0.0.1:");
    assertThat(run("view", file).err()).contains("fetch.xml: it is not an Espalier recording");
  }

  @Test
  void namesStayTextInEveryCommand() throws IOException {
    Files.writeString(
        file,
        "<root><BehaviorTree><Say name=\"&lt;script>로봇&#10;\u009b31m\" _skipIf=\"\u009b\"/></BehaviorTree></root>");
    Outcome refused = run("check", file);
    Files.writeString(file, Files.readString(file).replace("_skipIf", "text"));

    assertThat(refused.out()).doesNotContain("\u009b");
    for (Outcome outcome : List.of(run("render", file), run("simulate", file))) {
      assertThat(outcome.out()).contains("<script>로봇\\n\\u009b31m");
      assertThat(outcome.out()).doesNotContain("\u009b");
    }
  }

  @Test
  void aTimeoutIsExplainedThroughTheTagsBelowIt() throws IOException {
    Path file =
        Outcome.tree(
            folder.resolve("late.xml"),
            "Late",
            """
            <Timeout msec="200"><Parallel><RetryUntilSuccessful num_attempts="2" _skipIf="false">
              <ReactiveSequence><Ready/><Drive goal="{dock}"/></ReactiveSequence>
            </RetryUntilSuccessful></Parallel></Timeout>""");

    assertThat(Outcome.of(folder, "simulate", "--leaf", "Drive=R", "--set", "dock=4", file).out())
        .endsWith(
            """
            x Timeout(duration=200 ms)  FAILURE: time ran out  (late.xml:2:1)
            ! Timeout/Parallel/RetryUntilSuccessful/ReactiveSequence/Drive(goal={dock: 4})  HALTED  (late.xml:3:29)
            """);
  }
}
