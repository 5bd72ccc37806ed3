package dev.espalier.tools;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Activity;
import dev.espalier.Attachment;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.testing.ManualClock;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page never shows as present what is past, nor one tick's values as another's. */
class PageTruthTest extends InBrowser {
  private static final Node DOCK =
      waitFor(Duration.ofSeconds(9)).named("dock").timeout(Duration.ofSeconds(2));

  private final ManualClock clock = new ManualClock();

  private Tree tree(Node root, TreeListener listener) {
    return Tree.builder(root).clock(clock).listener(listener).build();
  }

  private void timeOut(Tree tree) {
    clock.advance(Duration.ofSeconds(3));
    tree.tick();
  }

  /** Blocks unless the sensor has a permit. */
  private static Node isClear(Semaphore sensor) {
    return condition(
        "isClear",
        () -> {
          sensor.acquireUninterruptibly();
          return true;
        });
  }

  private static Viewer show(Recording recording) throws IOException {
    return Viewer.of(recording, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  }

  private static void assertNotLive(String button) {
    browser.awaitText("play", button);
    assertThat(browser.count("#play.on")).isEqualTo(0);
    assertThat(browser.text("status")).isNotEqualTo("RUNNING");
  }

  /** Ticks until the page is seen to be live, however slow the machine. */
  private void awaitLive(Tree tree) {
    CompletableFuture<?> live = CompletableFuture.runAsync(() -> browser.await("#play.on"));
    while (!live.isDone()) {
      tree.tick();
      LockSupport.parkNanos(20_000_000);
    }
    live.join();
  }

  @Test
  void aProgramThatAcceptsAndNeverAnswersIsNotLive() throws IOException {
    LiveViewer viewer = Viewer.live();
    try (Tree tree = patrol.tree(viewer);
        Relay relay = new Relay(viewer)) {
      tree.tick();
      relay.suspend("GET /api/");
      browser.load(relay.uri());
      browser.awaitText("notice", "No answer for");
      relay.resume();
      awaitLive(tree);

      relay.suspend("");
      browser.awaitText("notice", "This is the last that was seen");
      assertThat(browser.text("notice")).containsMatch("No answer for \\d+ s");
      assertNotLive("No answer");

      relay.resume();
      awaitLive(tree);
    }
  }

  @Test
  void aTreeThatIsNotTickedAndAConditionThatBlocksAreNamed() {
    Semaphore sensor = new Semaphore(1);
    Node root = reactiveSequence(isClear(sensor), DOCK);
    LiveViewer viewer = Viewer.live();
    try (Tree tree = tree(root, viewer)) {
      tree.tick();
      browser.open(viewer.uri());
      browser.awaitText("notice", "reactiveSequence/timeout/dock was running");

      CompletableFuture<?> blocked = CompletableFuture.runAsync(tree::tick);
      try {
        browser.awaitText("notice", "Tick 2 has not returned from reactiveSequence/isClear.");
        browser.awaitTrue("/No tick for \\d+ s/.test(notice.textContent)");
        browser.awaitNode("isClear", "STUCK");
        assertNotLive("No tick");
      } finally {
        sensor.release(1_000_000);
        blocked.join();
      }
      awaitLive(tree);

      tree.pause();
      browser.awaitText("play", "Paused");
      assertNotLive("Paused");
    }
  }

  @Test
  void theTimelineShowsThatARunningNodeThrew() {
    Activity breaks =
        new Activity() {
          @Override
          public Status onStart() {
            return Status.RUNNING;
          }

          @Override
          public Status onRunning() {
            throw new IllegalStateException("no encoder");
          }
        };
    LiveViewer viewer = Viewer.live();
    try (Tree tree = tree(activity("drive", () -> breaks), viewer)) {
      tree.tick();
      assertThrows(TickException.class, tree::tick);
      browser.open(viewer.uri());
      browser.awaitNode("drive", "THREW");

      assertThat(browser.evaluate("d3.select('#strip .bar title').text()"))
          .isEqualTo("drive: threw");
    }
  }

  @Test
  void aFailureStaysOnThePageWhichThenFollowsTheProgramsNextTree() {
    LiveViewer viewer = Viewer.live();
    try (Tree tree = tree(DOCK, viewer)) {
      tree.tick();
      browser.open(viewer.uri());
      timeOut(tree);
    }
    browser.awaitText("notice", "The tree was closed after tick 2");
    browser.awaitText("notice", "Failed because of timeout: time ran out");
    browser.awaitText("status", "FAILURE");
    assertNotLive("Ended");

    Runnable bug =
        () -> {
          throw new IllegalStateException("no map");
        };
    try (Tree next = tree(sequence(DOCK.forceSuccess(), action("plan", bug)), Viewer.live())) {
      next.tick();
      browser.awaitNode("plan", "IDLE");
      browser.awaitText("notice", "The tree before this one: Failed because of timeout");
      assertThrows(TickException.class, () -> timeOut(next));
    }
    browser.awaitText("notice", "The tree was closed");
    browser.awaitNode("plan", "THREW");
    browser.awaitText("reason", "java.lang.IllegalStateException: no map");
    assertNotLive("Ended");
  }

  @Test
  @SuppressWarnings("try") // The attachment does its work by being open.
  void whatWasRunningAtACloseOrADetachIsNotShownAsRunning() {
    LiveViewer viewer = Viewer.live();
    try (Tree tree = tree(DOCK, viewer)) {
      tree.tick();
      LiveViewer added = Viewer.live().keptOpen();
      try (added) {
        try (Attachment unused = tree.attach(added)) {
          tree.tick();
          browser.open(added.uri());
        }
        browser.awaitText("notice", "The viewer was detached");
        assertNotLive("Ended");
      }
      browser.open(viewer.uri());
    }
    browser.awaitNode("dock", "HALTED");
    assertNotLive("Ended");
  }

  /** Fails when its input ends, and exits without closing its tree. */
  static final class Careless {
    private Careless() {}

    public static void main(String[] args) throws IOException {
      ManualClock clock = new ManualClock();
      LiveViewer viewer = Viewer.live();
      Node dock = waitFor(Duration.ofSeconds(9)).timeout(Duration.ofSeconds(2));
      Tree tree = Tree.builder(dock).clock(clock).listener(viewer).build();
      tree.tick();
      System.out.println(viewer.uri());
      System.in.readAllBytes();
      clock.advance(Duration.ofSeconds(3));
      tree.tick();
    }
  }

  @Test
  void aFailureStaysOnThePageWhenTheJvmExits() throws Exception {
    Process program =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Careless.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (var out = new BufferedReader(new InputStreamReader(program.getInputStream(), UTF_8))) {
      browser.open(URI.create(out.readLine()));
      program.getOutputStream().close();

      browser.awaitText("notice", "The program ended");
      browser.awaitText("notice", "Failed because of timeout: time ran out");
      assertThat(program.waitFor()).isEqualTo(0);
    } finally {
      program.destroyForcibly();
    }
  }

  @Test
  void aRecordingNamesTheTimeoutAndTheNodeThatThrew(@TempDir Path folder) throws IOException {
    String reason = "the gripper is jammed. ".repeat(20) + "Clear it by hand.";
    Runnable bug =
        () -> {
          throw new IllegalStateException(reason, new IOException("overcurrent"));
        };
    Node root = fallback(DOCK, sequence(alwaysSucceed().named("grip"), action("grip", bug)));
    Path file = folder.resolve("run.btrec");
    try (Tree tree = tree(root, Recorder.toFile(file))) {
      tree.tick();
      assertThrows(TickException.class, () -> timeOut(tree));
    }
    try (Recording recording = Recording.open(file);
        Viewer viewer = show(recording)) {
      browser.open(viewer.uri());

      browser.await(".node.THREW[data-id='5']");
      browser.awaitText("node", "fallback/sequence/grip[2]");
      browser.awaitText("reason", reason + ", caused by java.io.IOException: overcurrent");
      browser.awaitText("notice", reason);
      assertThat(browser.faults("hidden.js")).isEmpty();
      browser.awaitText("changes", "timeout 2 s: time ran out");
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void aStopThatTheEngineMadeIsNotPutDownToTheProgram() {
    Semaphore sensor = new Semaphore(1);
    LiveViewer viewer = Viewer.live();
    try (Tree tree = tree(reactiveSequence(isClear(sensor), DOCK.finallyDo(() -> {})), viewer)) {
      tree.tick();
      browser.open(viewer.uri());
      CompletableFuture<?> blocked = CompletableFuture.runAsync(tree::tick);
      browser.awaitText("clock", "tick 2 of");
      tree.requestStop();
      try {
        browser.awaitText("notice", "was stuck in it");
      } finally {
        sensor.release();
        blocked.handle((done, cut) -> true).join();
      }
    }
  }

  @Test
  void aHeldTickThatIsDroppedSaysSoAndTheLatestChangesStayListed() {
    Key<String> filler = Key.of("filler", String.class);
    LiveViewer viewer = Viewer.live();
    try (Tree tree = patrol.tree(viewer)) {
      patrol.tick(tree, 3);
      patrol.batteryLow = true;
      patrol.tick(tree, 5_000);
      browser.open(viewer.uri());
      browser.awaitText("changes", "4■ halteddrive");
      browser.awaitText("changes", "1▶ runningdrive");
      browser.open(viewer.uri().resolve("#tick=2"));
      browser.awaitText("clock", "tick 2 of");

      for (int i = 0; viewer.recording().firstTick() < 6_000; i++) {
        for (int j = 0; j < 2_000; j++) {
          tree.blackboard().set(filler, i + " " + j + "x".repeat(900));
          patrol.tick(tree, 1);
        }
      }

      browser.awaitText("notice", "Tick 2 has been dropped from the history, which now begins");
      browser.awaitText("clock", "tick 2 of");
      browser.awaitText("blackboard", "hall");

      browser.open(viewer.uri().resolve("#tick=2"));
      browser.awaitText("notice", "Tick 2 has been dropped from the history. This is tick");
      browser.awaitText("changes", "4■ halteddrive");
    }
    browser.awaitText("play", "Go to end");
    browser.await("#play").click();
    browser.awaitNode("charge", "HALTED");
    assertNotLive("Ended");
    assertThat(browser.text("notice")).doesNotContain("dropped");
  }
}
