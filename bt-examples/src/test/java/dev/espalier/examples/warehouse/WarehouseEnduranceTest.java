package dev.espalier.examples.warehouse;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.debug.ChangeLogger;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Statistics;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fills order after order with every listener on. Set espalier.ticks for a longer run. */
class WarehouseEnduranceTest {
  private static final Duration PERIOD = Duration.ofMillis(2);
  private static final int SAMPLES = 10;
  private static final long TOLERATED_GROWTH = 512 * 1024;

  /**
   * The pool that describes values starts a thread if a call comes before the last one's is idle.
   */
  private static final int MOST_DESCRIBERS = 8;

  private record Sample(long heapBytes, int describers, int otherThreads) {
    static Sample take() {
      ManagementFactory.getMemoryMXBean().gc();
      long heapBytes = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      List<String> threads =
          Thread.getAllStackTraces().keySet().stream().map(Thread::getName).toList();
      int describers = Collections.frequency(threads, "espalier-describer");
      return new Sample(heapBytes, describers, threads.size() - describers);
    }
  }

  @Test
  void memoryAndThreadsStayFlatInASmallHeap(@TempDir Path folder) throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0",
                "-cp",
                System.getProperty("java.class.path"),
                WarehouseEnduranceTest.class.getName(),
                System.getProperty("espalier.ticks", "1000000"),
                folder.resolve("endurance.btrec").toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    System.out.print(output);

    assertWithMessage(output).that(process.waitFor()).isEqualTo(0);
  }

  public static void main(String[] arguments) throws IOException {
    long ticksPerSample = Long.parseLong(arguments[0]) / SAMPLES;
    Path file = Path.of(arguments[1]);
    Simulation simulation = new Simulation();
    Statistics statistics = new Statistics();
    AtomicLong lines = new AtomicLong();
    List<Sample> samples = new ArrayList<>();
    try (Tree tree =
        WarehouseDemo.builder(simulation)
            .listener(statistics)
            .listener(ChangeLogger.to(line -> lines.incrementAndGet()).withKeys())
            .listener(Recorder.toFile(file))
            .listener(Recorder.inMemory(200_000))
            .build()) {
      for (int sample = 0; sample < SAMPLES; sample++) {
        work(tree, simulation, ticksPerSample);
        samples.add(Sample.take());
      }
    }
    System.out.println(samples);
    try (Recording recording = Recording.open(file)) {
      System.out.printf(
          "%s ticks, %s orders, %s lines logged, %s bytes recorded with %s gaps%n",
          recording.lastTick(),
          statistics.of("mission").successes(),
          lines,
          Files.size(file),
          recording.gaps().size());
      assertThat(recording.lastTick()).isEqualTo(ticksPerSample * SAMPLES);
    }
    assertThat(statistics.of("mission").successes()).isGreaterThan(0);
    for (Sample sample : samples) {
      assertThat(sample.heapBytes).isLessThan(samples.get(0).heapBytes + TOLERATED_GROWTH);
      assertThat(sample.otherThreads).isAtMost(samples.get(0).otherThreads);
      assertThat(sample.describers).isAtMost(MOST_DESCRIBERS);
    }
  }

  private static void work(Tree tree, Simulation simulation, long ticks) {
    for (long tick = 0; tick < ticks; tick++) {
      Status status = tree.tick();
      if (status == Status.SUCCESS) {
        simulation.warehouse().restock();
      } else if (status != Status.RUNNING) {
        throw new AssertionError(tree.explain());
      }
      simulation.idle(PERIOD.toNanos());
    }
  }
}
