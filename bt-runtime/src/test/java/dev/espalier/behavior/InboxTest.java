package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Engines;
import dev.espalier.Inbox;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class InboxTest extends Rig {
  private static final Inbox<String> ORDERS = Inbox.of("orders", String.class, 3);
  private static final Key<String> ORDER = Key.of("order", String.class);

  private final Node deliver = action("deliver", () -> log.add(tree.blackboard().get(ORDER)));

  private void send(String... orders) {
    for (String order : orders) {
      assertThat(tree.send(ORDERS, order)).isTrue();
    }
  }

  @Test
  void eachRunOfReceiveWaitsForOneValueAndTakesTheOldest() {
    Node root = sequence(receive(ORDERS, ORDER), deliver).repeatForever();
    plant(root);
    ticks(": RUNNING");
    send("tea", "tea", "milk");
    ticks("tea: RUNNING", "tea: RUNNING", "milk: RUNNING", ": RUNNING");
  }

  @Test
  void isPendingTakesNothing() {
    plant(isPending(ORDERS));
    ticks(": FAILURE");
    send("tea");
    ticks(": SUCCESS", ": SUCCESS");
    assertThat(tree.drain(ORDERS)).containsExactly("tea");
    ticks(": FAILURE");
  }

  @Test
  void aValuePreemptsIdleWorkButNotTheHandlingOfAnother() {
    Node deliver = sequence(this.deliver, leaf("D", "RS"));
    Node patrol = leaf("P", "R");
    Node root =
        reactiveFallback(sequence(isPending(ORDERS), receive(ORDERS, ORDER), deliver), patrol)
            .repeatForever();
    plant(root);
    ticks("+P: RUNNING");
    send("tea", "milk");
    ticks("tea +D -P: RUNNING", "D: RUNNING", "milk +D: RUNNING", "+P: RUNNING");
  }

  @Test
  void aNewValueCanReplaceTheOneBeingHandled() {
    Node deliver = sequence(this.deliver, leaf("D", "R"));
    plant(
        sequence(
                receive(ORDERS, ORDER),
                deliver.onlyWhile(isPending(ORDERS).invert()).forceSuccess())
            .repeatForever());
    send("tea");
    ticks("tea +D: RUNNING");
    send("milk");
    ticks("-D: RUNNING", "milk +D: RUNNING");
  }

  @Test
  void aFullInboxRefusesAndKeepsWhatItHas() {
    plant(sequence(receive(ORDERS, ORDER), deliver));
    send("a", "b", "c");
    assertThat(tree.send(ORDERS, "d")).isFalse();
    ticks("a: SUCCESS");
    send("e");
    assertThat(tree.drain(ORDERS)).containsExactly("b", "c", "e").inOrder();
  }

  @Test
  void treesOfOneDefinitionHaveAQueueEach() {
    TreeDefinition definition = TreeDefinition.of(receive(ORDERS, ORDER));
    Tree other = Tree.of(definition);
    plant(Tree.builder(definition));
    send("tea");
    assertThat(other.tick()).isEqualTo(Status.RUNNING);
    ticks(": SUCCESS");
  }

  @Test
  void twoReceiversNeverGetTheSameValue() {
    Key<Object> second = Key.of("second", Object.class);
    plant(parallel(receive(ORDERS, ORDER), receive(Inbox.of("orders", String.class, 3), second)));
    send("tea");
    ticks(": RUNNING");
    send("milk");
    ticks(": SUCCESS");
    assertThat(tree.blackboard().get(ORDER)).isEqualTo("tea");
    assertThat(tree.blackboard().get(second)).isEqualTo("milk");
  }

  @Test
  void valuesOutlastAHaltAPauseAStopAndAResetAndNoneComesBack() {
    plant(sequence(receive(ORDERS, ORDER), deliver));
    ticks(": RUNNING");
    tree.pause();
    send("a", "b", "c");
    ticks(": RUNNING");
    tree.resume();
    ticks("a: SUCCESS");
    tree.halt();
    tree.requestStop();
    send("d");
    ticks(": FAILURE");
    tree.reset();
    ticks("b: SUCCESS", "c: SUCCESS", "d: SUCCESS", ": RUNNING");
  }

  @Test
  void aTickThatIsBeingStoppedTakesNothing() {
    plant(sequence(action("stop", () -> tree.requestStop()), receive(ORDERS, ORDER), deliver));
    send("tea");
    ticks(": FAILURE");
    assertThat(tree.drain(ORDERS)).containsExactly("tea");
  }

  @Test
  void aClosedTreeRefusesAndGivesBackWhatWasLeft() {
    plant(receive(ORDERS, ORDER));
    send("tea");
    tree.close();
    assertThat(tree.send(ORDERS, "milk")).isFalse();
    assertThat(tree.drain(ORDERS)).containsExactly("tea");
  }

  @Test
  void aBurstWakesTheLoopForEachOfItsValues() {
    Node burst = action("burst", () -> send("a", "b", "c"));
    tree = Tree.of(sequence(burst, sequence(receive(ORDERS, ORDER), deliver).repeat(3)));
    assertThat(tree.run(ofDays(1))).isEqualTo(SUCCESS);
    called("a b c");
  }

  @Test
  void anotherThreadsValueWakesTheLoop() {
    tree = Tree.of(receive(ORDERS, ORDER));
    Thread loop = Thread.currentThread();
    var sender =
        CompletableFuture.runAsync(
            () -> {
              untilWaiting(loop, () -> false);
              send("tea");
            });
    assertThat(tree.run(ofDays(1))).isEqualTo(SUCCESS);
    sender.join();
  }

  @Test
  void mistakesAreRefusedWhereTheyAreMade() {
    plant(receive(ORDERS, ORDER));
    refused(
        "never reads the inbox 'odrers'. It reads [orders].",
        () -> tree.send(Inbox.of("odrers", String.class), "tea"));
    refused("never reads the inbox 'orders'", () -> Tree.of(deliver).send(ORDERS, "tea"));
    refused(
        "holds up to 3 of java.lang.String in this tree, not up to 3 of java.lang.Integer",
        () -> tree.send(Inbox.of("orders", int.class, 3), 1));
    refused("the inbox 'orders' cannot hold null", () -> tree.send(ORDERS, null));
    refused("'orders' must be at least 1, not 0", () -> Inbox.of("orders", String.class, 0));
    refused("not blank", () -> Inbox.of(" ", String.class));
  }

  @Test
  void namesakesThatDifferAreAWiringError() {
    Node root = sequence(isPending(ORDERS), receive(Inbox.of("orders", String.class, 9), ORDER));
    assertThat(assertThrows(WiringException.class, () -> Tree.of(root)))
        .hasMessageThat()
        .contains("holds up to 9 of java.lang.String here, but up to 3");
  }

  @Test
  void theKeyCountsAsWrittenOnlyOnceReceiveHasSucceeded() {
    Node use = copyKey(ORDER, Key.of("copy", String.class));
    assertThat(TreeDefinition.of(sequence(receive(ORDERS, ORDER), use)).warnings()).isEmpty();
    Node impatient = sequence(receive(ORDERS, ORDER).forAtMost(ofSeconds(1)), use);
    assertThrows(WiringException.class, () -> TreeDefinition.of(impatient));
  }

  @Test
  void aReceiveThatAReactiveParentWouldRestartIsWarnedOf() {
    Node root = reactiveSequence(receive(ORDERS, ORDER), leaf("D", "R"));
    assertThat(TreeDefinition.of(root).warnings().stream().map(warning -> warning.path()).toList())
        .containsExactly("reactiveSequence/receive");
  }

  @Test
  void aWaitingTreeNamesTheInbox() {
    plant(receive(ORDERS, ORDER));
    ticks(": RUNNING");
    assertThat(tree.explain().toString()).contains("receive(inbox=orders, key={order})");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void valuesFromManyThreadsArriveOnceEachAndInOrderWhateverIsDoneToTheTree(boolean hot) {
    int senders = 4;
    int each = 10_000;
    Inbox<Integer> numbers = Inbox.of("numbers", int.class, 64);
    Key<Integer> number = Key.of("number", int.class);
    List<Integer> got = new ArrayList<>();
    Node keep = action("keep", () -> got.add(tree.blackboard().get(number)));
    plant(sequence(receive(numbers, number), keep).repeatForever());
    if (hot) {
      Engines.specialise(tree, null);
    }
    List<Thread> threads = new ArrayList<>();
    for (int sender = 0; sender < senders; sender++) {
      int first = sender * each;
      threads.add(new Thread(() -> sendAll(numbers, first, first + each)));
      threads.get(sender).setDaemon(true);
      threads.get(sender).start();
    }

    for (int round = 0; threads.stream().anyMatch(Thread::isAlive); round++) {
      int before = got.size();
      tree.tick();
      disturb(round);
      if (round % 101 == 0) {
        got.addAll(tree.drain(numbers));
      }
      if (got.size() == before) {
        LockSupport.parkNanos(1);
      }
    }
    got.addAll(tree.drain(numbers));

    for (int sender = 0; sender < senders; sender++) {
      int which = sender;
      assertThat(got.stream().filter(value -> value / each == which).toList())
          .isEqualTo(IntStream.range(sender * each, (sender + 1) * each).boxed().toList());
    }
  }

  private void sendAll(Inbox<Integer> inbox, int from, int to) {
    for (int value = from; value < to; value++) {
      while (!tree.send(inbox, value)) {
        LockSupport.parkNanos(1);
      }
    }
  }

  private void disturb(int round) {
    switch (round % 37) {
      case 3 -> tree.halt();
      case 7 -> tree.pause();
      case 9 -> tree.resume();
      case 13 -> tree.requestStop();
      case 15 -> tree.reset();
      default -> {}
    }
  }
}
