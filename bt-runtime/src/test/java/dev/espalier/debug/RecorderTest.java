package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.setKey;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.internal.record.FrameWriter;
import dev.espalier.testing.Replay;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
  private static final Key<Long> COUNT = Key.of("count", Long.class);
  @TempDir Path folder;

  /** A tree that writes each tick's number. */
  static Tree counter(Recorder recorder) {
    AtomicLong ticks = new AtomicLong();
    return Tree.builder(setKey(COUNT, Input.from(ticks::incrementAndGet)).repeatForever())
        .listener(recorder)
        .build();
  }

  static Tree tick(Tree tree, int times) {
    for (int i = 0; i < times; i++) {
      tree.tick();
    }
    return tree;
  }

  static void assertCounted(Recording recording, long tick) {
    assertThat(recording.at(tick).entries().get(0).value()).hasValue(Long.toString(tick));
  }

  @Test
  void anExistingFileIsNeverOverwritten() throws IOException {
    Path file = Files.writeString(folder.resolve("run.btrec"), "yesterday");
    MemoryRecorder memory = Recorder.inMemory(1);
    counter(memory);

    assertThrows(FileAlreadyExistsException.class, () -> Recorder.toFile(file));
    assertThrows(FileAlreadyExistsException.class, () -> memory.saveTo(file));
    assertThat(Files.readString(file)).isEqualTo("yesterday");
  }

  @Test
  void memoryKeepsTheLastMomentsAndSaysWhatItDropped() throws IOException {
    MemoryRecorder recorder = Recorder.inMemory(200_000);
    tick(counter(recorder), 200_000);
    Path file = folder.resolve("last.btrec");
    recorder.saveTo(file);

    assertThat(Files.size(file)).isLessThan(200_000);
    try (Recording saved = Recording.open(file)) {
      for (Recording recording : List.of(saved, recorder.recording())) {
        assertThat(recording.lastTick()).isEqualTo(200_000);
        assertThat(recording.firstTick()).isLessThan(190_000);
        assertThat(recording.gaps()).containsExactly(new Recording.Gap(0, recording.firstTick()));
        assertCounted(recording, recording.firstTick());
        assertCounted(recording, 199_999);
      }
    }
  }

  @Test
  void aReaderNeverSeesABufferThatIsBeingUsedAgain() {
    MemoryRecorder recorder = Recorder.inMemory(1);
    Tree tree = tick(counter(recorder), 10);
    var ticking = CompletableFuture.runAsync(() -> tick(tree, 1_000_000));
    do {
      Recording recording = recorder.recording();
      assertThat(recording.gaps().size()).isAtMost(1);
      assertCounted(recording, recording.firstTick() + 1);
      assertCounted(recording, recording.lastTick() - 1);
    } while (!ticking.isDone());
    ticking.join();
  }

  @Test
  void textsOfAnyScriptAreReadAsTheyWereWritten() {
    MemoryRecorder recorder = Recorder.inMemory(1);
    counter(recorder).blackboard().set("text", "aé로🤖" + "🤖".charAt(0));
    assertThat(recorder.recording().at(1).entries().get(1).value()).hasValue("aé로🤖?");
  }

  @Test
  void aStuckDiskHoldsUpNoTickAndTheGapIsRecorded() throws IOException {
    Semaphore disk = new Semaphore(1);
    ByteArrayOutputStream bytes =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] data, int from, int length) {
            disk.acquireUninterruptibly();
            super.write(data, from, length);
            disk.release();
          }
        };
    Tree tree = counter(new FileRecorder(new FrameWriter("slow", bytes, () -> {}), 100_000));
    disk.acquireUninterruptibly();
    tick(tree, 100_000);
    disk.release();
    tree.close();

    try (Recording recording =
        Recording.open(Files.write(folder.resolve("gap.btrec"), bytes.toByteArray()))) {
      assertThat(recording.gaps()).isNotEmpty();
      for (Recording.Gap gap : recording.gaps()) {
        // The writer may not have had a turn before the first segment was dropped.
        if (gap.from() > 1) {
          assertCounted(recording, gap.from() - 1);
        }
        assertCounted(recording, gap.to());
        assertThat(recording.at(gap.from() + 1).tick()).isEqualTo(gap.from());
      }
      assertCounted(recording, 100_000);
      assertThat(
              assertThrows(
                  IllegalArgumentException.class, () -> Replay.of(recording, tree.definition())))
          .hasMessageThat()
          .containsMatch("has a gap|was dropped");
    }
  }

  @Test
  void aFullDiskStopsNoTickAndIsReportedOnClosing() {
    AtomicBoolean full = new AtomicBoolean();
    OutputStream disk =
        new OutputStream() {
          @Override
          public void write(int data) throws IOException {
            if (full.get()) {
              throw new IOException("No space left on device");
            }
          }
        };
    FileRecorder recorder = new FileRecorder(new FrameWriter("full", disk, () -> {}), 100_000);
    Tree tree = counter(recorder);
    full.set(true);

    assertThat(tick(tree, 50_000).status()).isEqualTo(Status.RUNNING);
    assertThat(assertThrows(UncheckedIOException.class, recorder::close))
        .hasMessageThat()
        .containsMatch("incomplete.*No space left");
  }

  @Test
  void anInterruptedThreadStillFinishesItsRecording() throws IOException {
    Path file = folder.resolve("run.btrec");
    Tree tree = tick(counter(Recorder.toFile(file)), 10);
    Thread.currentThread().interrupt();
    tree.close();

    assertThat(Thread.interrupted()).isTrue();
    try (Recording recording = Recording.open(file)) {
      assertThat(recording.ending()).isEqualTo(Recording.Ending.WHOLE);
      assertThat(recording.lastTick()).isEqualTo(10);
    }
  }

  @Test
  void whatComesBetweenTicksCountsTowardsTheNext() {
    MemoryRecorder recorder = Recorder.inMemory(1);
    Tree tree = tick(counter(recorder), 2);
    tree.reset();
    List<String> route = new ArrayList<>(List.of(Errand.HOSTILE));
    tree.blackboard().set("route", route);
    route.clear();
    Recording recording = recorder.recording();

    assertThat(recording.lastTick()).isEqualTo(2);
    assertThat(recording.at(2).nodes().get(0).status()).isEqualTo(Status.RUNNING);
    assertThat(recording.at(3).nodes().get(0).status()).isEqualTo(Status.IDLE);
    assertThat(recording.at(3).entries())
        .containsExactly(
            new Moment.Entry("count", Optional.empty(), 3),
            new Moment.Entry("route", Optional.of("[" + Errand.HOSTILE + "]"), 3));
  }

  @Test
  void aKilledProcessLeavesAFileThatOpens() throws Exception {
    Path file = folder.resolve("killed.btrec");
    Process robot = java(Robot.class, file.toString());
    try (BufferedReader output =
        new BufferedReader(new InputStreamReader(robot.getInputStream(), UTF_8))) {
      assertThat(output.readLine()).isEqualTo("recording");
    } finally {
      robot.destroyForcibly().waitFor();
    }

    try (Recording recording = Recording.open(file)) {
      assertThat(recording.ending()).isEqualTo(Recording.Ending.CUT);
      assertThat(recording.lastTick()).isGreaterThan(1000);
      assertCounted(recording, recording.lastTick() - 1);
    }
  }

  @Test
  void aMillionTicksAreRecordedAndOpenedInASmallHeap() throws Exception {
    Process process = java(Million.class, folder.resolve("million.btrec").toString());

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).strip())
        .isEqualTo("1000000 [] 654321");
    assertThat(process.waitFor()).isEqualTo(0);
  }

  private static Process java(Class<?> main, String argument) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = System.getProperty("java.class.path");
    return new ProcessBuilder(java, "-Xmx24m", "-cp", path, main.getName(), argument)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  static final class Robot {
    public static void main(String[] arguments) throws IOException {
      Path file = Path.of(arguments[0]);
      Tree tree = counter(Recorder.toFile(file));
      while (Files.size(file) < 100_000) {
        tick(tree, 100);
      }
      System.out.println("recording");
      tick(tree, 100_000_000);
    }
  }

  static final class Million {
    public static void main(String[] arguments) throws IOException {
      Path file = Path.of(arguments[0]);
      tick(counter(Recorder.toFile(file)), 1_000_000).close();
      try (Recording recording = Recording.open(file)) {
        String value = recording.at(654_321).entries().get(0).value().orElseThrow();
        System.out.println(recording.lastTick() + " " + recording.gaps() + " " + value);
      }
    }
  }
}
