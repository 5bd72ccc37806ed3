package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Tree;
import dev.espalier.debug.Recording.Ending;
import dev.espalier.internal.record.FrameWriter;
import dev.espalier.internal.record.Frames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A damaged file must read exactly as its frames before the damage do. */
class DamagedRecordingTest {
  private static final int FIRST_LINE = "espalier-recording 1\n".length();
  @TempDir Path folder;

  /** What a file gives; no events and no ending if it is refused. */
  private record Read(List<Event> events, List<Ending> ending) {}

  @Test
  void everyFlippedBitCostsOnlyItsFrameAndWhatFollows() throws Exception {
    byte[] old = Files.readAllBytes(Path.of(getClass().getResource("format-1.btrec").toURI()));
    for (byte[] whole : List.of(old, recordedWithAGap())) {
      NavigableMap<Integer, List<Event>> before = eventsBeforeEachFrame(whole);
      for (int bit = 0; bit < whole.length * 8; bit++) {
        byte[] damaged = whole.clone();
        damaged[bit / 8] ^= (byte) (1 << (bit % 8));

        Read read = read(damaged);

        assertWithMessage("bit %s", bit)
            .that(read.events)
            .isEqualTo(before.floorEntry(bit / 8).getValue());
        assertWithMessage("bit %s", bit).that(read.ending).containsNoneOf(Ending.WHOLE, Ending.CUT);
      }
    }
  }

  @Test
  void zeroesGarbageAndCutsInAnyMixCostOnlyTheirFrameAndWhatFollows() throws IOException {
    byte[] whole = recordedWithAGap();
    NavigableMap<Integer, List<Event>> before = eventsBeforeEachFrame(whole);
    List<Integer> frames = List.copyOf(before.keySet());
    for (int seed = 0; seed < 5_000; seed++) {
      Random random = new Random(seed);
      byte[] damaged = whole.clone();
      int from =
          random.nextBoolean()
              ? frames.get(random.nextInt(frames.size())) + random.nextInt(Frames.HEAD)
              : random.nextInt(whole.length);
      int to = Math.min(whole.length, from + random.nextInt(1 << random.nextInt(12)) + 1);
      boolean zeroes = random.nextBoolean();
      for (int at = from; at < to; at++) {
        damaged[at] = (byte) (zeroes ? 0 : random.nextInt());
      }
      if (random.nextBoolean()) {
        damaged = Arrays.copyOf(damaged, random.nextInt(whole.length));
      }
      int first = Arrays.mismatch(whole, damaged);
      if (first >= 0) {
        Read read = read(damaged);

        assertWithMessage("seed %s", seed)
            .that(read.events)
            .isEqualTo(before.floorEntry(first).getValue());
        assertWithMessage("seed %s", seed).that(read.ending).doesNotContain(Ending.WHOLE);
      }
    }
  }

  @Test
  void aFileOfTheFirstReleaseThatIsCutKeepsWhatItsLastFrameHolds() throws Exception {
    byte[] old = Files.readAllBytes(Path.of(getClass().getResource("format-1.btrec").toURI()));
    List<Event> all = read(old).events;
    Set<Integer> counts = new HashSet<>();
    for (int length = 0; length < old.length; length++) {
      List<Event> events = read(Arrays.copyOf(old, length)).events;
      assertThat(events).isEqualTo(all.subList(0, events.size()));
      counts.add(events.size());
    }
    assertThat(counts).hasSize(all.size() + 1);
  }

  @Test
  void damageThatComesAfterOpeningIsNotReadAsEvents() throws IOException {
    byte[] bytes = recordedWithAGap();
    Path file = Files.write(folder.resolve("open.btrec"), bytes);
    try (Recording recording = Recording.open(file)) {
      bytes[bytes.length - Frames.HEAD - 2 * Frames.TAIL - 1] ^= 1;
      Files.write(file, bytes);

      assertThrows(UncheckedIOException.class, () -> recording.at(recording.lastTick()));
    }
  }

  /** Has frames of every kind, since it is written tick by tick and then jumps a segment. */
  private static byte[] recordedWithAGap() throws IOException {
    MemoryRecorder recorder = Recorder.inMemory(1 << 20);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Tree tree = RecorderTest.counter(recorder);
        FrameWriter writer = new FrameWriter("memory", out, () -> {})) {
      writer.begin(recorder.journal.get().preface);
      for (int segment : new int[] {0, 2}) {
        while (recorder.backlog.segments().size() <= segment) {
          tree.tick();
        }
        for (int tick = 0; tick < 10; tick++) {
          RecorderTest.tick(tree, 2);
          writer.catchUp(recorder.backlog.segments().get(segment));
        }
      }
      writer.end();
    }
    return out.toByteArray();
  }

  private NavigableMap<Integer, List<Event>> eventsBeforeEachFrame(byte[] whole)
      throws IOException {
    List<Event> all = read(whole).events;
    NavigableMap<Integer, List<Event>> before = new TreeMap<>();
    before.put(0, List.of());
    for (int at = FIRST_LINE; at < whole.length; ) {
      List<Event> events = read(Arrays.copyOf(whole, at)).events;
      assertThat(events).isEqualTo(all.subList(0, events.size()));
      before.put(at, events);
      at += Frames.HEAD + Frames.payloadSize(whole, at) + Frames.TAIL;
    }
    assertThat(all).isNotEmpty();
    assertThat(before.lastEntry().getValue()).isEqualTo(all);
    return before;
  }

  private Read read(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("copy.btrec"), bytes);
    List<Event> events = new ArrayList<>();
    try (Recording recording = Recording.open(file)) {
      recording.replay(0, Long.MAX_VALUE, events::add);
      return new Read(events, List.of(recording.ending()));
    } catch (IOException refused) {
      return new Read(List.of(), List.of());
    } finally {
      Files.delete(file);
    }
  }
}
