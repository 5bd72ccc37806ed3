package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.NodeType.Feature;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
import dev.espalier.testing.CallTrace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsTest extends MethodRig {
  private NodeType.Builder throwing(Throwable thrown) {
    Call.Task<Status> body =
        () -> {
          throw thrown;
        };
    return method("A", ports -> new Scripted("A", body));
  }

  @Test
  void hooksSurroundEachRun() {
    plant(node(method("A", "RSFR")));
    ticks("<A: RUNNING", "A>: SUCCESS", "<A A>: FAILURE", "<A: RUNNING");
    halts("-A A>");
  }

  @Test
  void hooksSurroundAnActionOfOneTickToo() {
    plant(node(method("A", "SF!").is(Feature.INSTANT)));
    ticks("<A A>: SUCCESS", "<A A>: FAILURE");
    tickThrows("A", "bug");
    called("<A -A A>");

    plant(node(throwing(new IOException()).declares(IOException.class).is(Feature.INSTANT)));
    ticks("<A -A A>: FAILURE");
  }

  @Test
  void aStubDropsAnOutputThatIsNotWired() {
    Node find = node(method("A", "!").ports(PortSpec.result("result", String.class)));
    plant(Tree.builder(find).stubResult(Node.class, "cup"));
    ticks(": SUCCESS");
  }

  @Test
  void aDeclaredCheckedExceptionIsAFailureThatCountsAsAHalt() {
    IOException jam = new IOException("jam");
    List<Throwable> heard = new ArrayList<>();
    TreeListener listener =
        new TreeListener() {
          @Override
          public void nodeFinished(Tree tree, NodeInfo node, Status status, Throwable cause) {
            heard.add(cause);
          }
        };
    plant(Tree.builder(sequence(node(throwing(jam).declares(Exception.class)))).listener(listener));
    ticks("<A -A A>: FAILURE");
    assertThat(causeOf("A")).isSameInstanceAs(jam);
    Tree.builder(node(throwing(jam).declares(Exception.class))).listener(listener).build().tick();
    assertThat(heard).containsExactly(jam, null, jam).inOrder();
  }

  @Test
  void aCauseDoesNotOutliveItsFailure() {
    Supplier<Status> results = script("!F");
    plant(
        node(
            method("A", ports -> new Scripted("A", results::get)).failsOn(RuntimeException.class)));
    ticks("<A -A A>: FAILURE");
    assertThat(causeOf("A")).isSameInstanceAs(bug);
    ticks("<A A>: FAILURE");
    assertThat(causeOf("A")).isNull();
  }

  @Test
  void whatIsUncheckedOrUndeclaredIsABug() {
    for (Throwable thrown : List.of(bug, new LinkageError("bug"))) {
      plant(node(throwing(thrown).declares(Throwable.class).failsOn(ArithmeticException.class)));
      tickThrows("A", "bug");
      called("<A -A A>");
    }
    plant(node(throwing(new IOException("sneaky")).declares(InterruptedException.class)));
    tickThrows("A", "sneaky");
  }

  @Test
  void whatAnInputThrowsIsABugEvenIfTheActionExpectsIt() {
    NodeType.Builder type =
        direct(
            "A",
            ports -> {
              InPort<Status> port = ports.input("in");
              return port::get;
            });
    Binding binding =
        bound(type.ports(PortSpec.input("in", Status.class)).failsOn(Throwable.class));
    plant(binding.wire("in", Input.from(script("!"))).toNode());
    tickThrows("A", "bug");
  }

  @Test
  void aHookThatThrowsAfterAFailureIsABugThatCarriesTheFailure() {
    IOException jam = new IOException("jam");
    Call.Task<Status> body =
        () -> {
          throw jam;
        };
    Scripted call =
        new Scripted("A", body) {
          @Override
          public void onHalt(Frame frame) {
            throw bug;
          }
        };
    plant(node(method("A", ports -> call).declares(IOException.class).failsOn(bug.getClass())));
    TickException e = tickThrows();
    assertThat(e).hasCauseThat().isSameInstanceAs(bug);
    assertThat(e.getSuppressed()).asList().containsExactly(jam);
    called("<A A>");
  }

  @Test
  void aDeclaredInterruptIsAFailureAndIsKeptForTheCaller() {
    plant(node(throwing(new InterruptedException()).declares(InterruptedException.class)));
    Status status = tree.tick();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(status).isEqualTo(FAILURE);
  }

  @Test
  void aRestartableActionStartsAgainAfterAPause() {
    plant(sequence(leaf("First", "S"), node(method("A", "R").is(Feature.RESTARTABLE))));
    ticks("+First <A: RUNNING");
    tree.pause();
    ticks("-A A>: RUNNING");
    tree.resume();
    ticks("<A: RUNNING", ": RUNNING");
  }

  @Test
  void aTraceShowsNoSecondStartOfWhatAPauseMadeFail() {
    CallTrace trace = new CallTrace();
    Node pour = node(method("pour", "R"));
    plant(
        Tree.builder(fallback(pour, node(throwing(bug).failsOn(bug.getClass())))).listener(trace));
    tree.tick();
    tree.pause();
    tree.resume();
    assertThat(tree.tick()).isEqualTo(FAILURE);
    assertThat(trace.calls()).containsExactly("start pour", "halt pour", "start A").inOrder();
  }

  @Test
  void listenersHearOfARivalsHaltBeforeTheStart() {
    CallTrace trace = new CallTrace();
    Node retreat = node(method("Retreat", "R").claims("stop()")).skipIf(check("Safe", "SF"));
    plant(
        Tree.builder(reactiveFallback(retreat, node(method("Cruise", "R").claims("stop()"))))
            .listener(trace));
    tree.tick();
    trace.drain();
    tree.tick();
    assertThat(trace.calls())
        .containsExactly("check Safe", "halt Cruise", "start Retreat")
        .inOrder();
  }

  @Test
  void anActionHaltsItsRivalsWholeBranchBeforeItStarts() {
    Node cruise = node(method("Cruise", "R").claims("stop()")).finallyDo(note("tidy"));
    Node retreat = node(method("Retreat", "R").claims("stop()"));
    plant(reactiveFallback(sequence(check("Danger", "FSF"), retreat), cruise));
    ticks("Danger? <Cruise: RUNNING", "Danger? -Cruise Cruise> tidy <Retreat: RUNNING");
  }

  @Test
  void actionsOnOtherObjectsOrActuatorsAreNoRivals() {
    Node old = node(method("Old", "R").claims("stop()"));
    Node otherActuator = node(method("A", "S").claims("off()"));
    Node otherObject =
        method("B", "S").claims("stop()").build().on(Target.of(new Object())).toNode();
    plant(reactiveSequence(otherActuator, otherObject, old));
    ticks("<A A> <B B> <Old: RUNNING", "<A A> <B B>: RUNNING");
  }

  @Test
  void equalObjectsAreStillTwoMotors() {
    Key<Object> motor = Key.of("motor", Object.class);
    Node first = method("A", "S").claims("stop()").build().on(Target.from(motor)).toNode();
    Object second = new ArrayList<String>();
    Node old = method("Old", "R").claims("stop()").build().on(Target.of(second)).toNode();
    plant(Tree.builder(reactiveSequence(first, old)).set(motor, new ArrayList<String>()));
    ticks("<A A> <Old: RUNNING", "<A A>: RUNNING");
    tree.post(motor, second);
    ticks("-Old Old> <A A> <Old: RUNNING");
  }

  private Node onChannel(String name, String script, Input<?> channel) {
    NodeType.Builder type =
        method(name, script).ports(PortSpec.input("channel", Integer.class).held());
    return bound(type.claims("release(int)", "channel")).wire("channel", channel).toNode();
  }

  @Test
  void hookArgumentsTellActuatorsApartAsTheyWereAtEachStart() {
    Key<Integer> channel = Key.of("channel", Integer.class);
    Node both = reactiveSequence(onChannel("A", "S", channel), onChannel("Old", "R", channel));
    plant(Tree.builder(both).set(channel, 1));
    ticks("<A A> <Old: RUNNING");
    tree.post(channel, 2);
    ticks("<A A>: RUNNING");
    tree.post(channel, 1);
    ticks("-Old Old> <A A> <Old: RUNNING");
    halts("-Old Old>");
    plant(reactiveSequence(onChannel("A", "S", Input.of(1)), onChannel("Old", "R", Input.of(2))));
    ticks("<A A> <Old: RUNNING", "<A A>: RUNNING");
  }

  @Test
  void rivalsThatMeetInAParallelOnlyAtRunTimeStopTheTree() {
    plant(
        parallel(
            onChannel("A", "R", Input.from(() -> 1)), onChannel("B", "R", Input.from(() -> 1))));
    tickThrows("parallel/B", "B needs the actuator that A is using in another branch of parallel");
    called("<A -A A>");
  }

  @ParameterizedTest
  @ValueSource(ints = {600, 66_200})
  void theLastOfManyRivalsIsFound(int others) {
    Node unused = node(method("Unused", "R").claims("stop()"));
    plant(
        reactiveFallback(
            sequence(check("Danger", "FS"), node(method("Retreat", "R").claims("stop()"))),
            sequence(Collections.nCopies(others, unused)).onlyWhile(condition("no", () -> false)),
            node(method("Cruise", "R").claims("stop()"))));
    ticks("Danger? <Cruise: RUNNING", "Danger? -Cruise Cruise> <Retreat: RUNNING");
  }

  @Test
  void aStubReplacesTheCallAndItsHooksAndWritesOnlyOnSuccess() {
    Key<String> found = Key.of("found", String.class);
    NodeType.Builder type = method("A", "!").ports(PortSpec.result("result", String.class));
    Node find = bound(type).wire("result", found).toNode();
    TreeBuilder builder =
        Tree.builder(find)
            .stub(Node.class, RUNNING, FAILURE, SUCCESS)
            .stubResult(Node.class, "cup");
    for (int instance = 0; instance < 2; instance++) {
      plant(builder);
      ticks(": RUNNING", ": FAILURE");
      assertThat(tree.blackboard().find(found)).isEmpty();
      ticks(": SUCCESS", ": SUCCESS");
      assertThat(tree.blackboard().get(found)).isEqualTo("cup");
    }
    refused(
        "writes a java.lang.Integer to 'found'", () -> plant(builder.stubResult(Node.class, 1)));
  }

  @Test
  void aStubCannotDoWhatItsNodeCannot() {
    NodeType.Builder type = method("A", "S").ports(PortSpec.input("in", String.class));
    Node instant = bound(type.is(Feature.INSTANT)).wire("in", Input.of("x")).toNode();
    refused(
        "always ends in one tick", () -> plant(Tree.builder(instant).stub(Node.class, RUNNING)));
    refused(
        "'in' is an input of A",
        () -> plant(Tree.builder(instant).stubOutput(Node.class, "in", "y")));
    refused(
        "A has no output 'typo'",
        () -> plant(Tree.builder(instant).stubOutput(Node.class, "typo", "y")));
    refused("never IDLE", () -> Tree.builder(instant).stub(Node.class, IDLE));
  }

  static Stream<List<Object>> argumentsThatAreOneToAHook() {
    return Stream.of(
        List.of(1, 1L),
        List.of('a', (byte) 97),
        List.of((short) 2, 2.0),
        List.of(0.5f, 0.5),
        List.of(new int[] {1}, new long[] {1}));
  }

  @ParameterizedTest
  @MethodSource("argumentsThatAreOneToAHook")
  void hookArgumentsAreComparedAsJavaPassesThem(List<Object> same) {
    Node old = onChannel("Old", "R", Input.of(same.get(0)));
    Node others =
        sequence(onChannel("A", "S", Input.of(0.25)), onChannel("A", "S", Input.of(new int[] {2})));
    plant(reactiveSequence(others, onChannel("B", "S", Input.of(same.get(1))), old));
    tree.tick();
    log.clear();
    ticks("<A A> <A A> -Old Old> <B B> <Old: RUNNING");
  }

  @Test
  void anInterruptIsKeptEvenIfTheHaltHookThrows() {
    Call.Task<Status> body =
        () -> {
          throw new InterruptedException();
        };
    Scripted call =
        new Scripted("A", body) {
          @Override
          public void onHalt(Frame frame) {
            throw bug;
          }
        };
    plant(node(method("A", ports -> call).declares(InterruptedException.class)));
    tickThrows("A", "bug");
    assertThat(Thread.interrupted()).isTrue();
  }
}
