package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.utility;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dev.espalier.Engines;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Target;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each runs in a JVM of its own, where no optimising compiler can hide an allocation. */
@Tag("slow")
class RecorderCostTest {
  private static final String FIRST_TICK_IS_OVER = "the first tick is over";
  private static final String LAST_TICK_IS_OVER = "the last tick is over";

  private record Pose(double x, List<String> names) {}

  @TempDir Path folder;

  private String run(Class<?> main, String option, String argument) throws Exception {
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                option,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                argument)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
    assertThat(jvm.waitFor()).isEqualTo(0);
    return output;
  }

  @Test
  void aSteadyTickAllocatesNothingWhateverFollowsIt() throws Exception {
    String bytes = run(Steady.class, "-Xmx64m", folder.resolve("steady.btrec").toString());
    assertThat(bytes.lines().toList()).containsExactly("0", "0", "0", "0", "0");
  }

  @Test
  void aRecorderAndALoggerLoadNoClassAfterTheFirstTickThatTheTreeAloneDoesNot() throws Exception {
    List<String> alone = lateClasses("");
    assertThat(alone).containsAtLeastElementsIn(lateClasses(folder.resolve("x.btrec").toString()));
  }

  private List<String> lateClasses(String file) throws Exception {
    String output = run(Eventful.class, "-verbose:class", file);
    assertThat(output)
        .containsMatch("(?s)source:.*" + FIRST_TICK_IS_OVER + ".*" + LAST_TICK_IS_OVER);
    return output
        .lines()
        .dropWhile(line -> !line.equals(FIRST_TICK_IS_OVER))
        .takeWhile(line -> !line.equals(LAST_TICK_IS_OVER))
        .filter(line -> line.contains("source:"))
        .map(
            line ->
                line.replaceAll(".*] (\\S+) source.*", "$1").replaceAll("[$]\\d*/0x.*|/0x.*", ""))
        // After Java 17, the JDK's reflection and queues load classes of their own at any time.
        .filter(name -> Runtime.version().feature() == 17 || !name.matches("(java|jdk)\\..*"))
        .toList();
  }

  /** Its ticks fill each recorder's buffers several times over. */
  static final class Steady {
    private static double distance;

    public static void main(String[] arguments) throws IOException {
      Node root =
          reactiveSequence(
              setKey(Key.of("pose", Pose.class), new Pose(1, List.of("dock"))),
              setKey(Key.of("room", String.class), "로봇"),
              setKey(Key.of("count", Integer.class), 1_000),
              setKey(new Key<List<String>>("route") {}, new ArrayList<>(List.of("hall", "lab"))),
              reactiveFallback(
                  sequence(condition("low", () -> false), endless("dock")),
                  utility(
                      option(() -> distance += 0.1, endless("work")),
                      option(() -> 0, endless("rest")))));
      for (TreeListener listener :
          List.of(
              Recorder.toFile(Path.of(arguments[0])),
              Recorder.inMemory(1),
              Recorder.inMemory(8 << 20),
              ChangeLogger.to(line -> {}).withKeys(),
              new Statistics())) {
        try (Tree tree = Tree.builder(root).listener(listener).build()) {
          Engines.keepPlain(tree);
          allocatedIn(tree, 100);
          System.out.println(allocatedIn(tree, 400_000));
        }
      }
    }

    private static long allocatedIn(Tree tree, int ticks) {
      ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      long before = threads.getCurrentThreadAllocatedBytes();
      RecorderTest.tick(tree, ticks);
      return threads.getCurrentThreadAllocatedBytes() - before;
    }
  }

  private static Node endless(String name) {
    return activity(name, () -> () -> Status.RUNNING);
  }

  /** Is pre-empted, times out, fails, writes objects, pauses, halts, stops and resets. */
  static final class Eventful implements Call.Direct {
    private static int tick;

    @Override
    public Status start(Frame frame) throws IOException {
      throw new IOException("jammed");
    }

    public static void main(String[] arguments) throws IOException {
      Node fails =
          NodeType.action(Node.class, "fails", ports -> new Eventful())
              .declares(IOException.class)
              .build()
              .on(Target.of(new Object()))
              .toNode();
      Node root =
          reactiveFallback(
              sequence(
                  condition("low", () -> tick % 7 == 3),
                  setKey(
                      Key.of("pose", Record.class), Input.from(() -> new Pose(tick, List.of("a")))),
                  setKey(Key.of("x", Double.class), 0.5),
                  setKey(Key.of("mode", Status.class), Status.IDLE),
                  fails),
              sequence(condition("high", () -> tick % 7 == 5), endless("dock")),
              endless("work").timeout(Duration.ofSeconds(3)));
      ManualClock clock = new ManualClock();
      var builder = Tree.builder(root).clock(clock);
      if (!arguments[0].isEmpty()) {
        builder.listener(Recorder.toFile(Path.of(arguments[0])));
        builder.listener(ChangeLogger.to(line -> {}).withKeys());
      }
      try (Tree tree = builder.build()) {
        tree.tick();
        System.out.println(FIRST_TICK_IS_OVER);
        for (tick = 1; tick < 3_000; tick++) {
          clock.advance(Duration.ofSeconds(1));
          tree.tick();
        }
        tree.pause();
        tree.resume();
        tree.halt();
        tree.requestStop();
        tree.reset();
        System.out.println(LAST_TICK_IS_OVER);
      }
    }
  }
}
