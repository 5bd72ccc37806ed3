package dev.espalier.tools.btlog;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.espalier.Status;
import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Outline;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Recording.Ending;
import dev.espalier.debug.Shape;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BtlogTest {
  private static final Path SAMPLES = Path.of("../../shared/groot2");
  private static final String TREE =
      """
      <root BTCPP_format="4">
        <BehaviorTree ID="Main" _fullpath="">
          <ReactiveSequence name="top" _uid="1">
            <SubTree ID="Check" _fullpath="Check::2" _uid="2"/>
            <nav::drive::Go name="로봇 &lt;go&gt;\1" _uid="4" to="{goal}" error="{code}"/>
          </ReactiveSequence>
        </BehaviorTree>
        <BehaviorTree ID="Check" _fullpath="Check::2"><IsOk name="IsOk" _uid="3"/></BehaviorTree>
        <TreeNodesModel>
          <Action ID="nav::drive::Go"><output_port name="error" type="int"/></Action>
          <Condition ID="IsOk"/>
        </TreeNodesModel>
      </root>
      """;

  /** Microseconds, UID and status of each transition. */
  private static final long[] RUN = {10, 1, 1, 20, 3, 2, 30, 3, 0, 40, 4, 1, 2_000_000, 4, 0};

  @TempDir Path folder;

  private static byte[] log(String xml, long... transitions) {
    byte[] text = xml.getBytes(UTF_8);
    ByteBuffer out =
        ByteBuffer.allocate(31 + text.length + 3 * transitions.length).order(LITTLE_ENDIAN);
    out.put("BTCPP4-FileLogger2\1".getBytes(UTF_8)).putInt(text.length).put(text);
    out.putLong(1_800_000_000_000_000L);
    for (int i = 0; i < transitions.length; i += 3) {
      out.putLong((transitions[i] & 0xffff_ffff_ffffL) | transitions[i + 1] << 48);
      out.put((byte) transitions[i + 2]);
    }
    return out.array();
  }

  private Recording open(byte[] log) throws IOException {
    return Btlog.open(Files.write(folder.resolve("run.btlog"), log));
  }

  private String refusalOf(byte[] log) {
    return assertThrows(IOException.class, () -> open(log)).getMessage();
  }

  private static List<Event.NodeChanged> changes(Recording recording) {
    List<Event.NodeChanged> changes = new ArrayList<>();
    recording.replay(0, recording.lastTick(), event -> changes.add((Event.NodeChanged) event));
    return changes;
  }

  @Test
  void aRealLogHasTheTransitionsThatItsLoggerHeard() throws IOException {
    assumeTrue(Files.isDirectory(SAMPLES), "the sample of a .btlog is not here");
    List<String> lines = new ArrayList<>();
    try (Recording recording = Btlog.open(SAMPLES.resolve("success.btlog"))) {
      for (Event.NodeChanged change : changes(recording)) {
        String uid = recording.outline().nodes().get(change.node()).place().replace("UID ", "");
        long micros = recording.at(change.tick()).time().toNanos() / 1000;
        lines.add(micros + "\t" + uid + "\t" + change.mark());
      }
      assertThat(recording.outline().nodes().get(5).name()).isEqualTo("first");
    }

    assertThat(lines)
        .isEqualTo(
            Files.readAllLines(SAMPLES.resolve("success.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.substring(0, line.lastIndexOf('\t')))
                .toList());
  }

  @Test
  void subtreesTakeThePlacesOfTheirCalls() throws IOException {
    try (Recording recording = open(log(TREE))) {
      assertThat(recording.start()).isEqualTo(Instant.ofEpochSecond(1_800_000_000));
      assertThat(recording.outline().nodes())
          .containsExactly(
              new Outline.Item(
                  -1, "top", "ReactiveSequence", Shape.REACTIVE_SEQUENCE, "UID 1", List.of()),
              new Outline.Item(0, "Check", "SubTree", Shape.DECORATOR, "UID 2", List.of()),
              new Outline.Item(1, "IsOk", "IsOk", Shape.CONDITION, "UID 3", List.of()),
              new Outline.Item(
                  0,
                  "로봇 <go>\ufffd",
                  "nav::drive::Go",
                  Shape.ACTION,
                  "UID 4",
                  List.of(
                      new Outline.Port("to", "{goal}", false, -1),
                      new Outline.Port("error", "{code}", true, -1))))
          .inOrder();
    }
  }

  @Test
  void aRunningNodeThatBecomesIdleWasHalted() throws IOException {
    try (Recording recording = open(log(TREE, RUN))) {
      assertThat(changes(recording).stream().map(Event.NodeChanged::mark))
          .containsExactly(Mark.RUNNING, Mark.SUCCESS, Mark.IDLE, Mark.RUNNING, Mark.HALTED)
          .inOrder();
      assertThat(recording.at(5).time()).isEqualTo(Duration.ofSeconds(2));
      assertThat(recording.ending()).isEqualTo(Ending.WHOLE);
    }
  }

  @Test
  void timeStandsStillWhileTheLoggersClockIsBehind() throws IOException {
    try (Recording recording = open(log(TREE, 5000, 1, 1, -7, 4, 1, 6000, 4, 2))) {
      assertThat(recording.at(2).time()).isEqualTo(Duration.ofMillis(5));
      assertThat(recording.at(3).time()).isEqualTo(Duration.ofMillis(6));
    }
  }

  @Test
  void aLogThatIsCutAnywhereKeepsItsWholeTransitions() throws IOException {
    byte[] whole = log(TREE, RUN);
    int first = log(TREE).length;
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      if (length < first - Long.BYTES) {
        assertThat(refusalOf(cut)).contains("run.btlog: it ends before its tree does");
        continue;
      }
      try (Recording recording = open(cut)) {
        assertThat(recording.lastTick()).isEqualTo(Math.max(0, length - first) / 9);
        assertThat(recording.ending())
            .isEqualTo((length - first) % 9 == 0 ? Ending.WHOLE : Ending.CUT);
      }
    }
  }

  @Test
  void anUnknownNodeOrStatusEndsTheLogAsDamaged() throws IOException {
    for (long[] bad : new long[][] {{0, 0}, {5, 1}, {65_535, 1}, {1, 5}, {1, 255}}) {
      try (Recording recording = open(log(TREE, 1, 1, 1, 2, bad[0], bad[1], 3, 1, 2))) {
        assertThat(recording.lastTick()).isEqualTo(1);
        assertThat(recording.ending()).isEqualTo(Ending.DAMAGED);
      }
    }
  }

  @Test
  void whatIsWrongWithATreeIsNamed() {
    byte[] later = log(TREE);
    later[18] = 2;
    byte[] huge = log(TREE);
    huge[22] = -1;

    assertThat(refusalOf(TREE.getBytes(UTF_8))).contains("not a log of BehaviorTree.CPP 4");
    assertThat(refusalOf(later)).contains("version 2");
    assertThat(refusalOf(huge)).contains("the limit is 64 MB");
    assertThat(refusalOf(log("<root/>"))).contains("no <BehaviorTree>");
    assertThat(refusalOf(log(TREE.replace("_uid=\"4\"", "_uid=\"3\""))))
        .contains("line 5 has no _uid");
    assertThat(refusalOf(log("<!DOCTYPE root [<!ENTITY a 'b'>]>" + TREE))).contains("DOCTYPE");
    String callsItself = TREE.replace("<IsOk name=\"IsOk\"", "<SubTree _fullpath=\"Check::2\"");
    assertThat(refusalOf(log(callsItself))).contains("the subtree that line 8 calls is missing");
  }

  @Test
  void aLongLogOfTheLargestTreeIsRightAtAnyPoint() throws IOException {
    int size = 65_535;
    int depth = 5_000;
    StringBuilder xml = new StringBuilder("<root><BehaviorTree>");
    for (int uid = 1; uid <= size; uid++) {
      xml.append("<N a='&lt;&gt;' _uid='").append(uid).append(uid <= depth ? "'>" : "'/>");
    }
    xml.append("</N>".repeat(depth)).append("</BehaviorTree></root>");
    var random = new Random(1);
    long[] transitions = new long[3 * 200_000];
    for (int i = 0; i < transitions.length; i += 3) {
      transitions[i] = i;
      transitions[i + 1] = 1L + random.nextInt(size);
      transitions[i + 2] = random.nextInt(5);
    }

    try (Recording recording = open(log(xml.toString(), transitions))) {
      assertThat(recording.lastTick()).isEqualTo(200_000);
      List<Status> byCode =
          List.of(Status.IDLE, Status.RUNNING, Status.SUCCESS, Status.FAILURE, Status.SKIPPED);
      Status[] expected = new Status[size];
      Arrays.fill(expected, Status.IDLE);
      for (int tick = 1; tick <= 200_000; tick++) {
        expected[(int) transitions[3 * tick - 2] - 1] = byCode.get((int) transitions[3 * tick - 1]);
        if (tick % 100_000 == 0) {
          Moment moment = recording.at(tick);
          assertThat(moment.nodes().stream().map(Moment.NodeState::status).toArray())
              .isEqualTo(expected);
          assertThat(moment.time().toNanos()).isEqualTo(3000L * (tick - 1));
        }
      }
    }
  }

  /** For a longer run, give {@code -Dbtlog.mutants=100000}. */
  @Test
  void aMutatedLogOpensOrIsRefusedByName() throws IOException {
    var random = new Random(1);
    int opened = 0;
    int mutants = Integer.getInteger("btlog.mutants", 600);
    for (int i = 0; i < mutants; i++) {
      byte[] mutant = log(TREE, RUN);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(mutant.length);
        int from = random.nextInt(mutant.length);
        switch (random.nextInt(4)) {
          case 0 -> mutant[at] = (byte) random.nextInt();
          case 1 -> mutant[mutant.length - 1 - random.nextInt(53)] = (byte) random.nextInt();
          case 2 -> mutant[at] = mutant[from];
          default ->
              System.arraycopy(
                  mutant,
                  from,
                  mutant,
                  at,
                  Math.min(random.nextInt(60), mutant.length - Math.max(at, from)));
        }
      }
      try (Recording recording = open(mutant)) {
        assertThat(changes(recording)).hasSize((int) recording.lastTick());
        assertThat(recording.at(Long.MAX_VALUE).time()).isAtLeast(Duration.ZERO);
        opened++;
      } catch (IOException refusal) {
        assertThat(refusal).hasMessageThat().containsMatch("run\\.btlog: its? ");
      }
    }
    assertThat(opened).isGreaterThan(mutants / 10);
  }
}
