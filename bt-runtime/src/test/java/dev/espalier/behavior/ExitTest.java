package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.waitFor;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Target;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Each test exits a JVM of its own. A signal and {@code System.exit} run the same hooks. */
class ExitTest {
  private static final Duration FOR_EVER = Duration.ofDays(1);

  @Test
  void anExitHaltsWhatRunsAndALaterRunStartsNothing() throws Exception {
    assertThat(linesOf(ExitsFromAnotherThread.class))
        .containsExactly("motor on", "motor off", "FAILURE", "FAILURE")
        .inOrder();
  }

  @Test
  void aNodeThatExitsHasItsSiblingsHalted() throws Exception {
    assertThat(linesOf(ExitsFromANode.class)).containsExactly("motor off");
  }

  @Test
  void anExitWaitsForASlowStopHook() throws Exception {
    assertThat(linesOf(StopsSlowly.class)).containsExactly("motor on", "motor off").inOrder();
  }

  @Test
  void anInstantActionThatExitsHasItsOwnHooksRun() throws Exception {
    assertThat(linesOf(ExitsFromAnInstantAction.class)).containsExactly("motor off");
  }

  @Test
  void hooksThatExitAgainDoNotKeepTheOthersFromRunning() throws Exception {
    assertThat(linesOf(ExitsAgainFromHooks.class))
        .containsExactly("motor on", "motor off")
        .inOrder();
  }

  static final class ExitsFromAnotherThread {
    public static void main(String[] args) {
      var done = new CompletableFuture<Boolean>();
      Runtime.getRuntime().addShutdownHook(new Thread(done::join));
      Node motor = motorThatExits(() -> System.out.println("motor off"));
      System.out.println(Tree.of(motor).run(FOR_EVER));
      System.out.println(Tree.of(motor).run(FOR_EVER));
      done.complete(true);
    }
  }

  static final class ExitsFromANode {
    public static void main(String[] args) {
      Node motor = waitFor(FOR_EVER).finallyDo(() -> System.out.println("motor off"));
      Tree.of(parallel(motor, action("quit", () -> System.exit(0)))).run(FOR_EVER);
    }
  }

  static final class ExitsFromAnInstantAction implements Call.Direct {
    public static void main(String[] args) {
      NodeType pulse =
          NodeType.action(Node.class, "pulse", ports -> new ExitsFromAnInstantAction())
              .is(NodeType.Feature.INSTANT)
              .claims("stop()")
              .build();
      Tree.of(pulse.on(Target.of(new Object())).toNode()).run(FOR_EVER);
    }

    @Override
    public Status start(Frame frame) {
      System.exit(0);
      return Status.SUCCESS;
    }

    @Override
    public void onEnd(Frame frame) {
      System.out.println("motor off");
    }
  }

  static final class ExitsAgainFromHooks {
    public static void main(String[] args) {
      Node quitter = waitFor(FOR_EVER).finallyDo(() -> System.exit(0));
      Node motor = motorThatExits(() -> System.out.println("motor off"));
      Tree.of(parallel(quitter, quitter, motor)).run(FOR_EVER);
    }
  }

  static final class StopsSlowly {
    public static void main(String[] args) {
      Tree.of(motorThatExits(StopsSlowly::stopOnceTheExitWaits)).run(FOR_EVER);
    }

    private static void stopOnceTheExitWaits() {
      while (Thread.getAllStackTraces().keySet().stream().noneMatch(StopsSlowly::isWaitingHook)) {
        Thread.onSpinWait();
      }
      System.out.println("motor off");
    }

    private static boolean isWaitingHook(Thread thread) {
      return thread.getName().equals("espalier-exit")
          && thread.getState() == Thread.State.TIMED_WAITING;
    }
  }

  private static Node motorThatExits(Runnable stop) {
    return parallel(
            action("on", () -> System.out.println("motor on")),
            action("signal", () -> new Thread(() -> System.exit(0)).start()),
            waitFor(FOR_EVER))
        .finallyDo(stop);
  }

  private static List<String> linesOf(Class<?> main) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = folderOf(Tree.class) + File.pathSeparator + folderOf(main);
    var builder = new ProcessBuilder(java, "-cp", classPath, main.getName());
    // The launcher announces these on standard error.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isEqualTo(0);
    return output.lines().toList();
  }

  private static Path folderOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
