package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.debug.RecorderTest.assertCounted;
import static dev.espalier.debug.RecorderTest.counter;
import static dev.espalier.debug.RecorderTest.tick;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.espalier.debug.Recording.Ending;
import dev.espalier.internal.record.FrameWriter;
import dev.espalier.testing.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
  @TempDir Path folder;

  private byte[] counted(int ticks) throws IOException {
    MemoryRecorder recorder = Recorder.inMemory(1 << 24);
    tick(counter(recorder), ticks);
    recorder.saveTo(folder.resolve("whole.btrec"));
    return Files.readAllBytes(folder.resolve("whole.btrec"));
  }

  private Recording open(byte[] bytes) throws IOException {
    return Recording.open(Files.write(folder.resolve("copy.btrec"), bytes));
  }

  private String refusalOf(String contents) {
    return assertThrows(IOException.class, () -> open(contents.getBytes(UTF_8))).getMessage();
  }

  /** Never record this sample again: it stands for the files that users already have. */
  @Test
  void theSampleOfFormatOneStillOpens() throws Exception {
    try (Recording sample =
        Recording.open(Path.of(getClass().getResource("format-1.btrec").toURI()))) {
      assertThat(sample.ending()).isEqualTo(Ending.WHOLE);
      assertThat(sample.lastTick()).isEqualTo(7);
      assertThat(sample.outline().nodes().stream().map(Outline.Item::shape).limit(4))
          .containsExactly(
              Shape.REACTIVE_FALLBACK, Shape.REACTIVE_SEQUENCE, Shape.CONDITION, Shape.ACTION)
          .inOrder();
      assertThat(sample.outline().nodes().get(5).ports())
          .contains(new Outline.Port("key", "{room}", true, 0));
      assertThat(sample.at(3).time()).isEqualTo(Duration.ofSeconds(2));
      assertThat(sample.at(3).nodes().stream().map(Moment.NodeState::status))
          .containsExactly(RUNNING, RUNNING, SUCCESS, RUNNING, IDLE, IDLE, IDLE, IDLE)
          .inOrder();
      assertThat(sample.at(3).nodes().get(6).last()).isEqualTo(Mark.HALTED);
      assertThat(sample.at(7).nodes().get(0).status()).isEqualTo(FAILURE);
      assertThat(sample.at(7).nodes().get(7).failure())
          .hasValue(new Moment.Failure(7, "java.io.IOException: jammed on kitchen"));
      assertThat(sample.at(8).entries().stream().map(entry -> entry.value().orElse("unset")))
          .containsExactly("unset", "-7", "0.25", "로봇")
          .inOrder();
      List<Event> end = new ArrayList<>();
      sample.replay(8, 8, end::add);
      assertThat(end)
          .containsAtLeast(
              new Event.KeyWritten(8, "room", Optional.empty()),
              new Event.TreeChanged(8, Event.Turn.RESET, ""),
              new Event.TreeChanged(8, Event.Turn.CLOSED, ""));
    }
  }

  /** Never record this sample again either. */
  @Test
  void theSampleOfFormatTwoStillOpens() throws Exception {
    try (Recording sample =
        Recording.open(Path.of(getClass().getResource("format-2.btrec").toURI()))) {
      assertThat(sample.ending()).isEqualTo(Ending.WHOLE);
      assertThat(sample.at(3).nodes().get(3).awaited()).hasValue("the clean-up stow after pick");
      assertThat(sample.at(4).nodes().get(3).awaited()).isEmpty();
      assertThat(sample.at(5).entries().stream().map(entry -> entry.value().orElse("unset")))
          .containsExactly("java.io.IOException: jammed", "IDLE", "0.25", "true", "7", "로봇");
      assertThat(Replay.of(sample, FormatTwoSample.TREE).run().toString())
          .isEqualTo("No divergence in 7 ticks.");
    }
  }

  @Test
  void aFileCutAtAnyByteOpensUpToItsLastWholeFrame() throws IOException {
    byte[] whole = counted(400);
    long reached = -1;
    for (int length = 0; length < whole.length; length++) {
      try (Recording recording = open(Arrays.copyOf(whole, length))) {
        assertThat(recording.ending()).isEqualTo(Ending.CUT);
        // A tick takes at least four bytes here.
        assertThat(recording.lastTick() - reached).isIn(Range.closed(0L, FrameWriter.PAYLOAD / 4L));
        reached = recording.lastTick();
        assertCounted(recording, reached - 1);
      } catch (IOException e) {
        assertThat(reached).isEqualTo(-1);
        assertThat(e).hasMessageThat().endsWith("it ends before anything was recorded");
      }
    }
    assertThat(reached).isEqualTo(400);
  }

  @Test
  void damageEndsARecordingAndIsNeverReadAsData() throws IOException {
    byte[] bytes = counted(50_000);
    bytes[bytes.length / 2] ^= 1;

    try (Recording recording = open(bytes)) {
      assertThat(recording.ending()).isEqualTo(Ending.DAMAGED);
      assertThat(recording.lastTick()).isGreaterThan(10_000);
      assertThat(recording.lastTick()).isLessThan(30_000);
      assertCounted(recording, recording.lastTick() - 1);
    }
  }

  @Test
  void eventsAreFoundAcrossSegments() throws IOException {
    try (Recording recording = open(counted(30_000))) {
      List<Long> writes = new ArrayList<>();
      recording.replay(
          5,
          29_000,
          event -> {
            if (event instanceof Event.KeyWritten) {
              writes.add(event.tick());
            }
          });

      assertThat(writes).isEqualTo(LongStream.rangeClosed(5, 29_000).boxed().toList());
      assertThat(recording.previous(30_000, Event.NodeChanged.class::isInstance)).hasValue(1);
      assertThat(recording.next(1, Event.NodeChanged.class::isInstance)).isEmpty();
      assertThat(recording.next(1, event -> event.tick() % 25_000 == 0)).hasValue(25_000);
    }
  }

  @Test
  void otherFilesAreRefusedWithTheCause() {
    assertThat(refusalOf("<root/>")).containsMatch("copy.btrec: it is not an Espalier recording");
    assertThat(refusalOf("espalier-recording 3\n")).contains("Use a newer Espalier");
    assertThat(refusalOf("espalier-recording 1\r\n")).contains("as a binary file");
  }
}
