package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.attempt;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.testing.ManualClock;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TreeTelemetryTest {
  private static final Key<Integer> LEVEL = Key.of("level", Integer.class);

  private final Map<String, String> shown = new HashMap<>();
  private final ManualClock clock = new ManualClock();

  private Tree watched(Node root) {
    return Tree.builder(root).clock(clock).listener(TreeTelemetry.to("T", shown::put)).build();
  }

  private static Node endless(String name) {
    return activity(name, () -> () -> Status.RUNNING);
  }

  @Test
  void everyTickGivesEveryEntryAndAHaltClearsThePath() {
    try (Tree tree = watched(sequence(setKey(LEVEL, 4), parallel(endless("a"), endless("b"))))) {
      tree.tick();
      shown.clear();
      tree.tick();
      assertThat(shown)
          .containsExactly(
              "T/status", "RUNNING",
              "T/running", "sequence/parallel/a, sequence/parallel/b",
              "T/lastFailure", "",
              "T/keys/level", "4");
      tree.halt();
      assertThat(shown).containsAtLeast("T/status", "IDLE", "T/running", "");
      tree.reset();
      assertThat(shown).containsEntry("T/keys/level", "");
    }
  }

  @Test
  void aGuardThatSaysNoDoesNotHideTheLastFailure() {
    Node work =
        fallback(attempt("grab", () -> false), endless("a").timeout(ofSeconds(1)), endless("b"));
    try (Tree tree = watched(reactiveFallback(condition("low", () -> false), work))) {
      tree.tick();
      tree.tick();
      assertThat(shown).containsEntry("T/lastFailure", "reactiveFallback/fallback/grab");
      clock.advance(ofSeconds(1));
      tree.tick();
      assertThat(shown.get("T/lastFailure")).startsWith("reactiveFallback/fallback/timeout");
    }
  }

  @Test
  void aConditionThatEndsTheTreeIsItsFailure() {
    try (Tree tree = watched(sequence(condition("ready", () -> false), endless("a")))) {
      tree.tick();
      assertThat(shown).containsAtLeast("T/status", "FAILURE", "T/lastFailure", "sequence/ready");
    }
  }

  @Test
  void aBugIsShown() {
    Node bug =
        action(
            "arm",
            () -> {
              throw new IllegalStateException("no encoder");
            });
    try (Tree tree = watched(bug)) {
      assertThrows(TickException.class, tree::tick);
      assertThat(shown.get("T/lastFailure")).contains("no encoder");
    }
  }
}
