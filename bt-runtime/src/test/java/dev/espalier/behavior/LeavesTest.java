package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.attempt;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.unsetKey;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;
import static dev.espalier.Status.IDLE;
import static java.time.Duration.ofMillis;

import dev.espalier.Key;
import dev.espalier.Status;
import java.time.Duration;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LeavesTest extends Rig {
  @Test
  void oneTickLeavesAnswerAtOnce() {
    plant(
        sequence(
            alwaysSucceed(),
            alwaysFail().invert(),
            action("a", note("a")),
            attempt("b", () -> log.add("b")),
            attempt("c", () -> !log.add("c"))));
    ticks("a b c: FAILURE");
  }

  @Test
  void andAndOrAskNoMoreThanTheyMust() {
    plant(check("A", "FS").and(check("B", "FS")).or(check("C", "SF").invert()).named("rule"));
    ticks("A? C?: FAILURE", "A? B? C?: SUCCESS", "A? B?: SUCCESS");
  }

  @Test
  void aLatchHoldsUntilItIsReleasedOrReset() {
    plant(check("Low", "FSS").latchUntil(check("Full", "FSF")));
    ticks("Low?: FAILURE", "Low?: SUCCESS", "Full?: SUCCESS", "Full?: FAILURE", "Low?: SUCCESS");
    halts("");
    ticks("Full?: SUCCESS");
    tree.reset();
    ticks("Low?: SUCCESS");
  }

  @Test
  void anActivityIsMadeForEachRunAndStartsWithOnRunningByDefault() {
    Supplier<Status> results = script("RS");
    plant(activity("A", () -> log.add("new") ? results::get : null));
    ticks("new: RUNNING", ": SUCCESS", "new: SUCCESS");
  }

  @Test
  void anActivityThatIsNullOrIdleIsABug() {
    plant(activity("A", () -> null));
    tickThrows("A", "null instead of an Activity");
    plant(activity("A", () -> () -> IDLE));
    tickThrows("A", "not IDLE");
    plant(activity("A", () -> () -> null));
    tickThrows("A", "not null");
  }

  @Test
  void waitForStartsAgainAfterAHalt() {
    plant(waitFor(ofMillis(10)));
    ticks(": RUNNING");
    ticksAfter(9, ": RUNNING");
    halts("");
    ticksAfter(1, ": RUNNING");
    ticksAfter(10, ": SUCCESS");
    plant(waitFor(Duration.ZERO));
    ticks(": SUCCESS");
  }

  @Test
  void waitUntilAsksOnEveryTick() {
    plant(waitUntil(check("C", "FS")));
    ticks("C?: RUNNING", "C?: SUCCESS");
  }

  @Test
  void keyLeavesSetCopyUnsetAndTest() {
    Key<String> from = Key.of("from", String.class);
    Key<String> to = Key.of("to", String.class);
    plant(
        sequence(
            setKey(from, "x"),
            copyKey(from, to),
            isSet(from),
            unsetKey(from),
            isSet(from).invert()));
    ticks(": SUCCESS");
    assertThat(tree.blackboard().snapshot()).containsExactly("to", "x");
  }
}
