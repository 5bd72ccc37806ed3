package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.unsetKey;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.TreeListener;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.ports.Cell;
import dev.espalier.spi.CustomNode;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListenersTest extends Rig {
  private static final Key<Integer> COUNT = Key.of("count", Integer.class);

  /** Notes each event with its arguments, and then throws if it is the named one. */
  private TreeListener listener(String prefix, String throwsAt) {
    return (TreeListener)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {TreeListener.class},
            (proxy, method, arguments) -> {
              log.add(
                  Arrays.stream(arguments)
                      .skip(1)
                      .filter(argument -> argument != null && !(argument instanceof Throwable))
                      .map(each -> each instanceof NodeInfo node ? node.name() : each.toString())
                      .collect(Collectors.joining(",", prefix + method.getName() + "(", ")")));
              if (method.getName().equals(throwsAt)) {
                throw bug;
              }
              return null;
            });
  }

  private void watch(Node root, String throwsAt) {
    plant(Tree.builder(root).listener(listener("", throwsAt)));
    called("attached()");
  }

  @Test
  void eventsGoDownAndComeBackUp() {
    watch(leaf("A", "RS").invert(), "");
    ticks(
        "tickStarted() nodeStarted(invert) nodeStarted(A) +A nodeRunning(A) nodeRunning(invert) tickEnded(RUNNING): RUNNING",
        "tickStarted() nodeResumed(invert) nodeResumed(A) A nodeFinished(A,SUCCESS) nodeFinished(invert,FAILURE) tickEnded(FAILURE): FAILURE");
  }

  @Test
  void requestsAreHeardOnceEach() {
    watch(leaf("A", "R").invert(), "");
    tree.tick();
    log.clear();
    tree.pause();
    ticks("-A nodeHalted(A) paused(): RUNNING", ": RUNNING");
    tree.resume();
    tree.requestStop();
    ticks("resumed() nodeHalted(invert) stopped(): FAILURE");
    tree.requestStop();
    ticks(": FAILURE");
    tree.reset();
    tree.close();
    tree.close();
    called("reset() closed()");
  }

  @Test
  void everyChangeOfAKeyIsHeard() {
    Key<String> name = Key.of("name", String.class);
    watch(sequence(setKey(name, "x"), setKey(COUNT, 1), unsetKey(name), unsetKey(COUNT)), "");
    tree.tick();
    log.removeIf(event -> !event.startsWith("key"));
    called("keyChanged(name) keyChanged(count) keyChanged(name) keyChanged(count)");
    tree.blackboard().set("other", 1);
    called("keyChanged(other)");
  }

  @Test
  void aListenerThatThrowsStopsTheTreeAndTheNextStillHearsEverything() {
    plant(
        Tree.builder(leaf("A", "R"))
            .listener(listener("", "nodeRunning"))
            .listener(listener("second.", "")));
    tickThrows("A", "bug");
    log.removeIf(event -> !event.startsWith("second.") && !event.endsWith("A"));
    called(
        "second.attached() second.tickStarted() second.nodeStarted(A) +A second.nodeRunning(A) -A second.nodeHalted(A) second.stopped()");
  }

  @Test
  void aListenerOfKeysAloneHearsThemBesideOneThatHearsNothing() {
    TreeListener ofKeys =
        new TreeListener() {
          @Override
          public void keyChanged(Tree changed, Key<?> key) {
            log.add(key.name());
          }
        };
    plant(Tree.builder(setKey(COUNT, 1)).listener(new TreeListener() {}).listener(ofKeys));
    tree.tick();
    called("count");
  }

  @Test
  void whatTwoListenersThrowAtOneEventIsAllReported() {
    RuntimeException another = new IllegalStateException("another");
    plant(
        Tree.builder(leaf("A", "R"))
            .listener(listener("", "tickStarted"))
            .listener(
                new TreeListener() {
                  @Override
                  public void tickStarted(Tree ticked) {
                    throw another;
                  }
                }));
    TickException thrown = assertThrows(TickException.class, tree::tick);
    assertThat(thrown).hasCauseThat().isSameInstanceAs(bug);
    assertThat(bug.getSuppressed()).asList().containsExactly(another);
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "unused"})
  void aListenerThatThrowsAtAWriteFromOutsideStopsTheTreeButLosesNoValue(String key) {
    watch(sequence(leaf("A", "R"), setKey(COUNT, 1)), "keyChanged");
    tree.tick();
    assertThrows(TickException.class, () -> tree.blackboard().set(key, 7));
    assertThat(log).containsAtLeast("-A", "stopped()").inOrder();
    try {
      tree.reset();
    } catch (TickException atTheValuePutBack) {
      assertThat(atTheValuePutBack).hasCauseThat().isSameInstanceAs(bug);
    }
    assertThat(tree.blackboard().snapshot()).containsExactly(key, 7);
  }

  @Test
  void closedIsTheLastEventEvenIfItThrows() {
    watch(alwaysSucceed(), "closed");
    assertThrows(TickException.class, tree::close);
    called("closed()");
  }

  @Test
  void nodesAreFoundByObjectNameOrPath() {
    Node last = leaf("B", "R");
    plant(sequence(leaf("A", "S"), leaf("A", "R"), last).named("job"));
    tree.tick();
    assertThat(tree.status("job/A")).isEqualTo(SUCCESS);
    assertThat(tree.status("job/A[2]")).isEqualTo(RUNNING);
    assertThat(tree.status(last)).isEqualTo(IDLE);
    assertThat(tree.definition().root().kind()).isEqualTo("sequence");
    refused("'A' is in this tree 2 times", () -> tree.status("A"));
    refused("'C' is not a node of this tree", () -> tree.status("C"));
    refused("another definition", () -> tree.status(TreeDefinition.of(last).root()));
  }

  @Test
  void aNodeKnowsWhereItWasBuilt() {
    Node node = alwaysSucceed();
    int line = new Throwable().getStackTrace()[0].getLineNumber() - 1;
    assertThat(placeOf(node.named("x"))).isEqualTo("ListenersTest.java:" + line);
    assertThat(placeOf(Loaders.locate(node, "a.xml", 3, 7))).isEqualTo("a.xml:3:7");
    assertThat(placeOf(Loaders.locate(node, "a.xml", 0, 0))).isEqualTo("a.xml");
  }

  private static String placeOf(Node node) {
    return TreeDefinition.of(node).root().place();
  }

  @Test
  void aListenerThatThrowsAtANodesOwnWriteStopsTheTick() {
    watch(
        sequence(action("write", () -> tree.blackboard().set(COUNT, 1)), leaf("A", "R")),
        "keyChanged");
    assertThat(tickThrows().path()).isEqualTo("sequence/write");
    assertThat(log).doesNotContain("+A");
  }

  @Test
  void aLoaderReachesAKeyThatNoNodeMentions() {
    Node scribble =
        CustomNode.leaf("scribble")
            .build(
                setup ->
                    (frame, starting) -> {
                      Cell<Object> cell = Loaders.cell(frame, Key.of("count", Object.class));
                      cell.set(frame, 3);
                      log.add(cell.isSet(frame) + "," + cell.get(frame));
                      cell.unset(frame);
                      log.add(cell.isSet(frame) + ",none");
                      return SUCCESS;
                    });
    watch(scribble, "");
    tree.tick();
    log.removeIf(event -> event.startsWith("tick") || event.startsWith("node"));
    called("keyChanged(count) true,3 keyChanged(count) false,none");
  }
}
