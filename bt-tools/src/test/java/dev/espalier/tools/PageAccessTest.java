package dev.espalier.tools;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.tools.Patrol.HOSTILE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.spi.Target;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** All of the page can be reached and read: by keyboard, by address, and in any window. */
class PageAccessTest extends InBrowser {
  private static double view(String field) {
    return ((Number) browser.evaluate("d3.zoomTransform(tree)." + field)).doubleValue();
  }

  @Test
  void theKeyboardAloneMovesFoldsPansAndZooms() {
    LiveViewer viewer = Viewer.live();
    try (Tree tree = patrol.tree(viewer)) {
      patrol.tick(tree, 5);
      browser.open(viewer.uri());

      browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.HOME, Keys.DOWN);
      browser.awaitNode("recharge", "selected");
      browser.press(Keys.LEFT);
      browser.awaitNode("recharge", "folded[aria-expanded=false]");
      assertThat(browser.count(".node")).isEqualTo(5);
      browser.press(Keys.RIGHT, Keys.RIGHT);
      browser.awaitNode("batteryLow", "selected");
      browser.await("#tree[aria-activedescendant=node-2]");
      browser.press(Keys.END, Keys.LEFT, Keys.ENTER);
      browser.awaitNode("patrol", "selected.folded");

      double left = view("x");
      browser.pressWithShift(Keys.RIGHT);
      assertThat(view("x")).isWithin(0.1).of(left - 80);
      double scale = view("k");
      browser.press("+");
      assertThat(view("k")).isGreaterThan(scale);
      browser.press("--");
      assertThat(view("k")).isLessThan(scale);

      browser.press(Keys.ESCAPE, Keys.LEFT);
      browser.awaitText("clock", "tick 4 of 5");
      browser.await("#changes button").sendKeys(Keys.ENTER);
      browser.awaitText("clock", "tick 1 of 5");
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void anAddressNamesATickAndANode() {
    LiveViewer viewer = Viewer.live();
    try (Tree tree = patrol.tree(viewer)) {
      patrol.tick(tree, 5);
      browser.openAtRest(viewer.uri().resolve("#tick=3&node=reactiveFallback/recharge/charge"));
      browser.awaitText("clock", "tick 3 of 5");
      browser.awaitNode("charge", "selected");

      browser.await("#next-tick").click();
      browser.awaitNode("drive", "RUNNING").click();
      browser.awaitTrue("location.hash === '#tick=4&node=reactiveFallback/patrol/drive'");

      browser.evaluate("location.hash = 'tick=99&node=nobody'");
      browser.awaitText("notice", "Tick 99 is past the end. This is tick 5.");
      browser.awaitText("notice", "This tree has no node nobody.");
      assertThat(browser.errors()).isEmpty();
    }
  }

  private static final class Battery {}

  @Test
  void aLeafShowsWhoseItIsAndKeepsItsPath() {
    Key<Object> spare = Key.of("spare", Object.class);
    Node root =
        fallback(
            BatteryNodes.plug(Target.of(new Object())),
            BatteryNodes.plug(Target.from(spare)),
            BatteryNodes.plug(Target.of(new Object(), "left")),
            BatteryNodes.plug(Target.statics(Battery.class)),
            BatteryNodes.plug(Target.of(new Object())).named("recharge"));
    LiveViewer viewer = Viewer.live();
    try (Tree tree = Tree.builder(root).set(spare, new Object()).listener(viewer).build()) {
      tree.tick();
      browser.open(viewer.uri());

      assertThat(browser.evaluate("d3.selectAll('.name').nodes().map(name => name.textContent)"))
          .isEqualTo(
              List.of(
                  "fallback",
                  "battery.plug",
                  "spare.plug",
                  "left.plug",
                  "Battery.plug",
                  "recharge"));
      browser.awaitText("node", "battery.plug");
      browser.awaitText("culprits", "fallback/plug[2]: java.io.IOException: no contact, caused by");
      assertThat(tree.definition().nodes().get(1).path()).isEqualTo("fallback/plug");
    }
  }

  @Test
  void everyLookHasContrastAndFitsAPhone() throws IOException {
    Runnable bug =
        () -> {
          throw new IllegalStateException(HOSTILE + " The reason is at the end.");
        };
    Node root =
        sequence(
            alwaysSucceed().skipIf(() -> true),
            fallback(
                BatteryNodes.plug(Target.of(new Object())),
                waitFor(Duration.ofHours(1)).timeout(Duration.ofSeconds(2)),
                setKey(Key.of("a_key_with_a_very_long_name".repeat(2), String.class), HOSTILE)),
            waitFor(Duration.ofSeconds(1)),
            action("grip", bug));
    ManualClock clock = new ManualClock();
    LiveViewer viewer = Viewer.live();
    try (Tree tree = Tree.builder(root).clock(clock).listener(viewer).build()) {
      tree.tick();
      clock.advance(Duration.ofSeconds(3));
      tree.tick();
      clock.advance(Duration.ofSeconds(3));
      assertThrows(TickException.class, tree::tick);
      browser.resize(390, 844);

      browser.open(viewer.uri().resolve("#tick=2&node=sequence/fallback/timeout"));
      for (String look : List.of("RUNNING", "SUCCESS", "FAILURE", "HALTED", "SKIPPED", "IDLE")) {
        browser.await(".node." + look);
      }
      assertReadable();
      assertThat(
              browser.evaluate(
                  "ports.getBoundingClientRect().bottom"
                      + " <= document.querySelector('footer').getBoundingClientRect().top"))
          .isEqualTo(true);

      browser.await("#play").click();
      browser.awaitText("notice", "The reason is at the end.");
      assertReadable();
    }
  }

  private static void assertReadable() throws IOException {
    assertThat(browser.faults("hidden.js")).isEmpty();
    for (String scheme : List.of("dark", "light")) {
      browser.prefer(scheme);
      assertThat(browser.faults("contrast.js")).isEmpty();
    }
  }
}
