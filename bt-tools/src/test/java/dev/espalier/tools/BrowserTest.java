package dev.espalier.tools;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.tools.Patrol.HOSTILE;
import static dev.espalier.tools.Patrol.HOSTILE_SHOWN;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

class BrowserTest extends InBrowser {
  @Test
  void aPreemptionIsSeenLive() {
    LiveViewer viewer = Viewer.live();
    try (Tree tree = patrol.tree(viewer)) {
      patrol.tick(tree, 5);
      browser.open(viewer.uri());
      browser.awaitNode("drive", "RUNNING");
      browser.awaitNode("charge", "IDLE");
      browser.awaitText("blackboard", "hall");

      patrol.batteryLow = true;
      patrol.tick(tree, 1);

      browser.awaitNode("drive", "HALTED");
      browser.awaitNode("charge", "RUNNING");
      browser.awaitText("blackboard", "dock");
      browser.awaitText("changes", "halteddrive");
      browser.await("#previous-tick").click();
      browser.awaitNode("drive", "RUNNING");
      assertThat(browser.errors()).isEmpty();
    }
    browser.awaitText("notice", "The tree was closed after tick 6");
  }

  @Test
  void aRecordingIsSteppedBackThrough(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("patrol.btrec");
    try (Tree tree = patrol.tree(Recorder.toFile(file))) {
      patrol.tick(tree, 20_000);
      patrol.batteryLow = true;
      patrol.tick(tree, 20_000);
    }
    try (Recording recording = Recording.open(file);
        Viewer viewer =
            Viewer.of(recording, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
      browser.open(viewer.uri());
      browser.awaitText("clock", "tick 40,000 of 40,000");
      browser.awaitNode("charge", "RUNNING");

      browser.await("#previous-trouble").click();
      browser.awaitText("clock", "tick 20,001 of");
      browser.awaitNode("drive", "HALTED");

      browser.await("#previous-tick").click();
      browser.awaitText("clock", "tick 20,000 of 40,000 · 400.00 s");
      browser.awaitNode("drive", "RUNNING");
      browser.awaitText("blackboard", "hall");
      browser.awaitNode("batteryLow", "FAILURE").click();
      browser.awaitText("failure", "tick 1");

      browser.await("#previous-change").click();
      browser.awaitText("clock", "tick 1 of");

      browser.await("#slider").sendKeys(Keys.END);
      browser.awaitText("clock", "tick 40,000 of");
      browser.await("#slider").sendKeys(Keys.LEFT, Keys.LEFT, Keys.LEFT);
      browser.awaitText("clock", "tick 39,997 of");
      browser.await("#play").click();
      browser.awaitText("clock", "tick 40,000 of");
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void aWaitAndTheCleanUpBehindItAreSeen() {
    AtomicBoolean stowed = new AtomicBoolean();
    Node stow = activity("stow", () -> () -> stowed.get() ? Status.SUCCESS : Status.RUNNING);
    Node root =
        reactiveFallback(
            sequence(
                condition("low", () -> patrol.batteryLow),
                activity("dock", () -> () -> Status.RUNNING)),
            activity(HOSTILE, () -> () -> Status.RUNNING).finallyRun(stow, Duration.ofSeconds(5)));
    LiveViewer viewer = Viewer.live();
    try (Tree tree = Tree.builder(root).clock(new ManualClock()).listener(viewer).build()) {
      tree.tick();
      browser.open(viewer.uri());
      patrol.batteryLow = true;
      tree.tick();
      tree.tick();

      browser.awaitNode("dock", "waiting");
      browser.awaitNode("stow", "RUNNING");
      browser.awaitText("nodes", "waits for the clean-up stow");
      browser.awaitText("wait", "Waits for the clean-up stow");
      browser.awaitText("changes", "dock: for the clean-up stow");
      assertThat((String) browser.evaluate("document.getElementById('wait').textContent"))
          .contains(HOSTILE_SHOWN);
      assertThat(browser.count("body script, img")).isEqualTo(1);

      tree.halt();
      tree.settle();
      browser.awaitNode("dock", "HALTED:not(.waiting)");
      browser.await("#fold").click();
      browser.awaitNode("stow", "RUNNING");
      browser.awaitText("node", "stowRUNNING");

      stowed.set(true);
      tree.settle();
      browser.await("#unfold").click();
      browser.awaitNode("stow", "IDLE");
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void namesValuesAndCausesStayText() {
    Runnable bug =
        () -> {
          throw new IllegalStateException(HOSTILE);
        };
    Node root =
        sequence(
            setKey(Key.of(HOSTILE, String.class), HOSTILE).named(HOSTILE), action(HOSTILE, bug));
    LiveViewer viewer = Viewer.live();
    try (Tree tree = Tree.builder(root.named(HOSTILE)).listener(viewer).build()) {
      assertThrows(TickException.class, tree::tick);
      browser.open(viewer.uri());
      browser.await(".node[data-id='1']").click();
      browser.await("#ports tr");

      for (String id :
          List.of("title", "notice", "nodes", "node", "ports", "blackboard", "changes", "strip")) {
        assertThat((String) browser.evaluate("document.getElementById('" + id + "').textContent"))
            .contains(HOSTILE_SHOWN);
      }
      assertThat(browser.count("body script, img")).isEqualTo(1);
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void aThousandNodesAreFoldedSearchedPannedAndZoomed() {
    Node root = sequence(IntStream.range(0, 9).mapToObj(i -> branch("job" + i, 2)).toList());
    LiveViewer viewer = Viewer.live();
    try (Tree tree = Tree.builder(root).listener(viewer).build()) {
      tree.tick();
      browser.openAtRest(viewer.uri());
      browser.awaitNode("job0.0.5", "RUNNING");
      assertThat(browser.count(".node")).isEqualTo(30);

      browser.await("#search").sendKeys("job7.3.9");
      browser.awaitNode("job7.3.9", "selected");
      browser.await("#unfold").click();
      assertThat(browser.count(".node")).isEqualTo(1000);
      browser.await(".node[data-name='job0.0'] .toggle").click();
      assertThat(browser.count(".node")).isEqualTo(990);

      Actions mouse = new Actions(browser.driver);
      double top = ((Number) browser.evaluate("d3.zoomTransform(tree).y")).doubleValue();
      mouse.dragAndDropBy(browser.await("#tree"), 0, 50).perform();
      assertThat(((Number) browser.evaluate("d3.zoomTransform(tree).y")).doubleValue())
          .isWithin(1)
          .of(top + 50);
      mouse.scrollFromOrigin(ScrollOrigin.fromElement(browser.await("#tree")), 0, 500).perform();
      browser.await("#view:not([transform*='scale(0.8)'])");
      assertThat(browser.errors()).isEmpty();
    }
  }

  private static Node branch(String name, int depth) {
    if (depth == 0) {
      return (name.endsWith("5") ? waitFor(Duration.ofHours(1)) : alwaysSucceed()).named(name);
    }
    return sequence(
            IntStream.range(0, 10).mapToObj(i -> branch(name + "." + i, depth - 1)).toList())
        .named(name);
  }
}
