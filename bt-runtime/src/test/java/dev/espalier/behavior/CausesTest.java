package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.roundRobin;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.utility;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.espalier.Engines;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.debug.Render;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Scripts here have three more letters, which throw: Blocked, an I/O exception, and an Error. */
class CausesTest extends MethodRig {
  private static final Key<Exception> WHY = Key.of("why", Exception.class);
  private static final Key<Blocked> BLOCKED = Key.of("blocked", Blocked.class);

  private static final class Blocked extends Exception {
    private static final long serialVersionUID = 1;

    Blocked(String who) {
      super(who);
    }
  }

  private Node act(String name, String script) {
    AtomicInteger calls = new AtomicInteger();
    Supplier<Status> plain = script(script.replaceAll("[BIE]", "F"));
    return node(
        method(
                name,
                ports ->
                    new Scripted(
                        name,
                        () -> {
                          Status status = plain.get();
                          int call = Math.min(calls.getAndIncrement(), script.length() - 1);
                          return switch (script.charAt(call)) {
                            case 'B' -> throw new Blocked(name);
                            case 'I' -> throw new IOException(name);
                            case 'E' -> throw new AssertionError(name);
                            default -> status;
                          };
                        }))
            .failsOn(Blocked.class, IOException.class, AssertionError.class));
  }

  /** Runs a node to its failure on both engines, and compares the message of its cause. */
  private void blames(String message, Supplier<Node> node) {
    for (boolean hot : List.of(false, true)) {
      plant(node.get().causeInto(WHY));
      if (hot) {
        Engines.specialise(tree, null);
      }
      assertThat(finish()).isEqualTo(Status.FAILURE);
      assertThat(tree.blackboard().get(WHY)).hasMessageThat().isEqualTo(message);
    }
  }

  private Status finish() {
    Status status = tree.tick();
    for (int i = 0; i < 10 && status == Status.RUNNING; i++) {
      clock.advance(ofMillis(10));
      status = tree.tick();
    }
    return status;
  }

  private static Node read(Key<? extends Exception> key) {
    return readAs(key).named("report");
  }

  private static <T> Node readAs(Key<T> key) {
    return copyKey(key, key.local());
  }

  @Test
  void theHandlerStartsInTheSameTickAndItsResultIsTheNodes() {
    plant(act("A", "BS").recoverOn(Blocked.class, leaf("H", "RF")));
    ticks("<A -A A> +H: RUNNING", "H: FAILURE", "<A A>: SUCCESS");
  }

  static Node deliver(Node drive, Node reconnect, Function<Key<Exception>, Node> report) {
    Key<Exception> why = Key.local("why", Exception.class);
    return fallback(
        drive.timeout(ofSeconds(30)).recoverOn(IOException.class, reconnect).causeInto(why),
        report.apply(why));
  }

  @Test
  void whatNoHandlerTakesCanStillBeReported() {
    plant(
        deliver(
            act("A", "IB"),
            leaf("Reconnect", "S"),
            why -> sequence(read(why), leaf("Report", "S"))));
    ticks("<A -A A> +Reconnect: SUCCESS", "<A -A A> +Report: SUCCESS");
  }

  @Test
  void aHaltedHandlerIsNotResumed() {
    plant(act("A", "BS").recoverOn(Exception.class, leaf("H", "R")));
    tree.tick();
    log.clear();
    halts("-H");
    ticks("<A A>: SUCCESS");
  }

  @Test
  void anotherCausePassesOnToAnOuterHandlerAndNoCauseToNone() {
    plant(
        act("A", "IF")
            .recoverOn(Blocked.class, leaf("Inner", "S"))
            .recoverOn(Exception.class, leaf("Outer", "S")));
    ticks("<A -A A> +Outer: SUCCESS", "<A A>: FAILURE");
  }

  @Test
  void aBugIsNotACause() {
    plant(leaf("A", "!").recoverOn(RuntimeException.class, leaf("H", "S")));
    tickThrows("recoverOn/A", "bug");
    called("+A -A");
  }

  @Test
  void theChildThatFailedLastDecides() {
    blames("B", () -> sequence(fallback(act("A", "B"), act("X", "S")), act("B", "RB")));
    blames("B", () -> fallback(act("A", "B"), act("B", "I"), leaf("C", "K")));
    blames("C failed", () -> fallback(act("A", "B"), check("C", "F")));
    blames("A failed", () -> act("A", "BBF").retry(3));
    blames("H failed", () -> act("A", "B").recoverOn(Blocked.class, leaf("H", "RF")));
    blames("invert failed", () -> act("A", "B").forceSuccess().invert());
  }

  @Test
  void aGuardThatFailsHidesAnEarlierFailureOfItsBranch() {
    blames(
        "D failed",
        () ->
            reactiveFallback(
                    sequence(check("C", "F"), act("A", "B")),
                    sequence(check("D", "SF"), act("B", "B")))
                .retry(2));
  }

  @Test
  void aCauseComesUpThroughWideAndDeepChains() {
    blames(
        "17",
        () -> {
          List<Node> steps = new ArrayList<>();
          for (int i = 0; i < 20; i++) {
            steps.add(act(String.valueOf(i), i < 17 ? "S" : "RB"));
          }
          Node nest = sequence(steps);
          for (int i = 0; i < 6; i++) {
            nest = fallback(act("Before", "I"), sequence(nest, act("After", "I")));
          }
          return nest;
        });
  }

  @Test
  void theFailureThatEndsAParallelDecides() {
    blames("B", () -> parallel(act("A", "R"), act("B", "RB"), act("C", "RI")));
    blames("B", () -> parallel(act("A", "B"), act("B", "RRB"), act("C", "RI")).succeedAt(1));
    blames("B", () -> race(act("A", "R"), act("B", "RB")));
    blames("A", () -> deadline(act("A", "RB"), act("B", "I")));
  }

  @Test
  void aRoundRobinBlamesTheChildThatItTriedLast() {
    blames("A", () -> roundRobin(act("A", "SB"), act("B", "I")).repeat(2));
  }

  @Test
  void aChoiceBlamesTheOptionThatItTriedLast() {
    blames("A", () -> utility(option(1, act("A", "B")), option(2, act("B", "I"))));
    blames("A", () -> randomFallback(option(0, act("A", "B")), option(1, act("B", "I"))));
  }

  @Test
  void aCustomParentIsNotBlamedOnAFailureThatItOutlived() {
    blames("A", () -> failsLate(act("A", "B"), false));
    blames("late failed", () -> failsLate(act("A", "B"), true));
  }

  private static Node failsLate(Node node, boolean waits) {
    return CustomNode.decorator("late", node)
        .build(
            setup -> {
              Child child = setup.child(0);
              return (frame, starting) -> {
                Status status = starting ? child.tick(frame) : Status.FAILURE;
                return starting && waits ? Status.RUNNING : status;
              };
            });
  }

  @Test
  void aCoolingNodeHasNoCause() {
    blames("cooldown failed", () -> act("A", "B").cooldown(ofMillis(500)).retry(2));
  }

  @Test
  void aTimeoutHasOneTimeoutExceptionForAllWhoAsk() {
    Key<TimeoutException> late = Key.of("late", TimeoutException.class);
    plant(act("A", "BR").retry(2).timeout(ofMillis(25)).causeInto(late).causeInto(WHY));
    assertThat(finish()).isEqualTo(Status.FAILURE);
    assertThat(tree.blackboard().get(WHY)).isSameInstanceAs(tree.blackboard().get(late));
    blames("A", () -> act("A", "RB").timeout(ofMillis(25)));
  }

  @Test
  void aPauseIsACancellation() {
    plant(leaf("A", "R").recoverOn(CancellationException.class, leaf("H", "S")));
    ticks("+A: RUNNING");
    tree.pause();
    tree.resume();
    ticks("-A +H: SUCCESS");
  }

  @Test
  void aNarrowKeyNeverKeepsAnOldCauseOverANewFailure() {
    plant(act("A", "BSIBF").causeInto(BLOCKED));
    for (boolean set : List.of(true, true, false, true, false)) {
      tree.tick();
      assertThat(tree.blackboard().find(BLOCKED).isPresent()).isEqualTo(set);
    }
  }

  @Test
  void aSkipReplacesAnOldCauseForTheNextAlternative() {
    plant(fallback(act("A", "B").runOnce().named("once").causeInto(WHY), read(WHY)));
    ticks("<A -A A>: SUCCESS", ": SUCCESS");
    assertThat(tree.blackboard().get(WHY).toString()).isEqualTo("once was skipped");
  }

  @Test
  void anErrorIsWrappedOnlyForAKeyThatCannotHoldIt() {
    Key<Throwable> any = Key.of("any", Throwable.class);
    plant(act("A", "E").causeInto(WHY).causeInto(any));
    tree.tick();
    assertThat(tree.blackboard().get(any)).isInstanceOf(AssertionError.class);
    assertThat(tree.blackboard().get(WHY).getCause()).isSameInstanceAs(tree.blackboard().get(any));
  }

  @Test
  void aFailureWithNoExceptionMakesNoNewOneEachTime() {
    plant(alwaysFail().causeInto(WHY));
    tree.tick();
    Exception first = tree.blackboard().get(WHY);
    tree.tick();
    assertThat(tree.blackboard().get(WHY)).isSameInstanceAs(first);
  }

  @Test
  void theKeyCanBeReadWhereItIsSureToBeWritten() {
    for (Node root :
        List.of(
            fallback(act("A", "F").causeInto(WHY), read(WHY)),
            act("A", "B").causeInto(WHY).recoverOn(Blocked.class, read(WHY)),
            act("A", "B").causeInto(BLOCKED).retry(2).recoverOn(Blocked.class, read(BLOCKED)),
            fallback(act("A", "B").causeInto(BLOCKED), read(BLOCKED).onlyWhile(isSet(BLOCKED))))) {
      plant(root);
      assertThat(tree.definition().warnings()).isEmpty();
      assertThat(finish()).isEqualTo(Status.SUCCESS);
    }
  }

  @Test
  void aReadThatMayFindNoCauseIsRefused() {
    Node narrow = act("A", "B").causeInto(BLOCKED);
    refused(
        "writes it only when its node fails.",
        () -> Tree.of(sequence(act("A", "S").causeInto(WHY), read(WHY))));
    refused("of the key's type", () -> Tree.of(fallback(narrow, read(BLOCKED))));
    refused("of the key's type", () -> Tree.of(narrow.recoverOn(Exception.class, read(BLOCKED))));
    refused(
        "can unset it first",
        () -> Tree.of(sequence(isSet(BLOCKED), narrow.forceSuccess(), read(BLOCKED))));
  }

  @Test
  void picturesAndExplanationsNameTheCause() {
    plant(act("A", "B").causeInto(WHY).recoverOn(Blocked.class, leaf("H", "F")));
    tree.tick();
    assertThat(Render.text(tree.definition())).containsMatch("recoverOn\\(cause=\"?Blocked");
    assertThat(Render.text(tree.definition())).contains("causeInto(key");
    assertThat(tree.explain().toString()).contains("Blocked: A");
  }
}
