package dev.espalier.internal.jit;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;

import dev.espalier.Engines;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.internal.life.Ticker;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Program;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Call;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The choices that change only speed and memory, and so show in no trace. */
class LayoutTest {
  private static final Node TEST = condition("test", () -> true);
  private static final Node QUICK = action("quick", () -> {});
  private static final Node WORK = work("work");

  private static Node work(String name) {
    return activity(name, () -> () -> RUNNING);
  }

  private static Layout layout(Node root) {
    return new Layout(Bridge.api().plan(root));
  }

  private static Node times(int count, Node child) {
    return sequence(Collections.nCopies(count, child));
  }

  private static Node nest(int levels, UnaryOperator<Node> level) {
    return Stream.iterate(TEST, level).skip(levels).findFirst().orElseThrow();
  }

  /** Names the nodes that the JIT is to compile apart from their parents. */
  private static List<String> cuts(Node root, boolean observed) {
    Layout layout = layout(root);
    Partition partition = new Partition(layout, observed, false);
    return Arrays.stream(layout.sites)
        .filter(partition::cutsAt)
        .map(site -> site.plan.name())
        .toList();
  }

  private static void fitsUpTo(int most, boolean observed, IntFunction<Node> tree) {
    assertThat(cuts(tree.apply(most), observed)).isEmpty();
    assertThat(cuts(tree.apply(most + 1), observed)).isNotEmpty();
  }

  @Test
  void aPieceIsAtMostFifteenCallsDeep() {
    UnaryOperator<Node> custom = node -> CustomNode.decorator("custom", node).build(setup -> null);
    fitsUpTo(9, false, levels -> nest(levels, Node::invert));
    fitsUpTo(4, true, levels -> nest(levels, Node::invert));
    fitsUpTo(4, false, levels -> nest(levels, Nodes::sequence));
    fitsUpTo(3, false, levels -> nest(levels, custom));
    assertThat(cuts(nest(24, Node::invert), false)).hasSize(1);
  }

  @Test
  void aPieceHoldsMoreOfTheSmallerNodes() {
    Node write = setKey(Key.of("key", Integer.class), 1);
    fitsUpTo(7, false, count -> times(count, times(5, TEST)));
    fitsUpTo(6, false, count -> times(count, times(5, QUICK)));
    fitsUpTo(4, false, count -> times(count, times(5, write)));
    fitsUpTo(4, false, count -> times(count, times(2, WORK)));
    fitsUpTo(4, true, count -> times(count, times(2, TEST)));
  }

  @Test
  void childrenThatAreCalledThroughAListAreEachAPiece() {
    assertThat(cuts(sequence(TEST, parallel(TEST, WORK)), false)).containsExactly("test", "work");
  }

  @Test
  void cutsGoInFrontOfLongActionsAndNeverOfTheirGuards() {
    Node first = sequence(TEST, WORK, WORK, WORK, WORK, WORK, WORK, WORK);
    Node second =
        sequence(TEST, work("a"), work("b"), work("c"), work("d"), work("e"), work("f"), work("g"));
    assertThat(cuts(fallback(first, second), false)).containsExactly("b", "c", "d", "e", "f", "g");
  }

  @Test
  void aBranchThatStartsWithAConditionIsCutWholeOnlyBehindAGuard() {
    Node branch = sequence(TEST, WORK, WORK, WORK, WORK, WORK, WORK).named("branch");
    assertThat(cuts(sequence(branch, branch.named("guarded")), false)).containsExactly("guarded");
    Node heavier = sequence(TEST, WORK, WORK, WORK, WORK, WORK, WORK, WORK).named("first");
    assertThat(cuts(sequence(heavier, branch), false)).containsExactly("branch");
  }

  @Test
  void whereEveryTickCrossesTheHeaviestChildIsCut() {
    Node light = times(8, QUICK);
    Node heavy = times(8, QUICK.invert()).named("heavy");
    assertThat(cuts(sequence(light, heavy, light, light), false)).containsExactly("heavy");
  }

  @Test
  void twoOrMoreLeadingGuardsOfAFallbackAreScreened() {
    Node guarded = sequence(TEST, WORK);
    assertThat(screened(fallback(guarded, WORK))).isEqualTo(0);
    assertThat(screened(fallback(guarded, guarded, WORK, guarded, WORK))).isEqualTo(2);
    assertThat(screened(reactiveFallback(guarded, guarded, guarded, guarded))).isEqualTo(4);
    assertThat(screened(sequence(guarded, guarded, guarded))).isEqualTo(0);
  }

  private static long screened(Node root) {
    return Arrays.stream(layout(root).sites).filter(Screen::isGuard).count();
  }

  @Test
  void aTickJumpsToTheRunningLeafOfFourOrMoreSequences() {
    List<Integer> spared = new ArrayList<>();
    for (int levels : List.of(2, 3, 4)) {
      List<Integer> frames = new ArrayList<>();
      Node node =
          CustomNode.leaf("probe")
              .build(
                  setup ->
                      (frame, starting) ->
                          frames.add(new Throwable().getStackTrace().length) ? RUNNING : FAILURE);
      for (int i = 0; i < levels; i++) {
        node = sequence(node);
      }
      Tree tree = Tree.of(node);
      Engines.specialise(tree, null);
      tree.tick();
      tree.tick();
      spared.add(frames.get(0) - frames.get(1));
    }
    assertThat(spared.get(1)).isEqualTo(spared.get(0));
    assertThat(spared.get(2)).isGreaterThan(spared.get(1));
  }

  @Test
  void aTreeIsTallFrom201LevelsWithTheGroupsOfWideChainsCounted() {
    assertThat(layout(nest(199, Node::invert)).isTall).isFalse();
    assertThat(layout(nest(200, Node::invert)).isTall).isTrue();
    assertThat(Stream.of(8, 9, 64, 65).map(width -> highestShort(times(width, TEST))))
        .containsExactly(198, 197, 197, 196)
        .inOrder();
    assertThat(highestShort(parallel(Collections.nCopies(65, TEST)))).isEqualTo(198);
  }

  /** Counts the levels that can be put on a node before the tree is tall. */
  private static int highestShort(Node node) {
    return (int)
        Stream.iterate(node.invert(), Node::invert).takeWhile(root -> !layout(root).isTall).count();
  }

  @Test
  void actionsThatNeverOverlapShareTheSlotsOfTheirHeldNumbers() {
    Node holds =
        NodeType.action(Node.class, "holds", ports -> holding(ports.input("in")))
            .ports(PortSpec.input("in", Double.class).held())
            .build()
            .on(Target.of(this))
            .wire("in", Input.fromDouble(() -> 1))
            .toNode();
    Node ofKey = Binding.of(holds).wire("in", Key.of("key", Double.class)).toNode();
    assertThat(slots(times(3, holds), Schema.Array.NUMBERS)).isEqualTo(1);
    assertThat(slots(parallel(holds, holds, holds), Schema.Array.NUMBERS)).isEqualTo(3);
    assertThat(slots(ofKey, Schema.Array.NUMBERS)).isEqualTo(2);
    assertThat(slots(ofKey, Schema.Array.REFERENCES)).isEqualTo(0);
  }

  private static Call.Direct holding(InPort<Double> port) {
    return frame -> port.getDouble(frame) > 0 ? RUNNING : FAILURE;
  }

  @Test
  void rivalsOnAFixedActuatorTakeOneByteOfState() {
    NodeType type =
        NodeType.action(Node.class, "drive", ports -> holding(null)).claims("stop()").build();
    Node left = type.on(Target.of("left")).toNode();
    Node right = type.on(Target.of("right")).toNode();
    assertThat(slots(sequence(left, right), Schema.Array.BYTES)).isEqualTo(0);
    assertThat(slots(sequence(left, right, left, right), Schema.Array.BYTES)).isEqualTo(2);
    assertThat(slots(times(256, left), Schema.Array.BYTES)).isEqualTo(1);
  }

  @Test
  void rivalsThatAllEndAtOnceTakeNoState() {
    Node brake =
        NodeType.action(Node.class, "brake", ports -> holding(null))
            .is(NodeType.Feature.INSTANT)
            .claims("stop()")
            .build()
            .on(Target.of(this))
            .toNode();
    assertThat(slots(times(2, brake), Schema.Array.BYTES)).isEqualTo(0);
  }

  @Test
  void aWrapperDoesNotCountTowardsTheSize() {
    Node wrapped = Loaders.asWrapper(CustomNode.decorator("gate", work("a")).build(setup -> null));
    assertThat(Bridge.api().plan(sequence(wrapped, work("b"))).size()).isEqualTo(3);
  }

  @Test
  void aRunForgetsTheBlockingCallsThatAreOver() throws InterruptedException {
    BlockingQueue<Thread> threads = new LinkedBlockingQueue<>();
    Call.Blocking<Boolean> call =
        new Call.Blocking<>() {
          @Override
          public Call.Task<Boolean> prepare(Frame frame) {
            return () -> threads.add(Thread.currentThread());
          }

          @Override
          public Status finish(Frame frame, Boolean result) {
            return Status.SUCCESS;
          }
        };
    Node node =
        NodeType.action(Node.class, "call", ports -> call)
            .is(NodeType.Feature.BLOCKING)
            .build()
            .on(Target.of(this))
            .toNode();
    Program program = program(node);
    Run run = new Run(program, new Run.Settings(null, null, 0, false));
    for (int i = 0; i < 3; i++) {
      assertThat(Ticker.tick(run)).isEqualTo(Codes.RUNNING);
      threads.take().join();
      assertThat(Ticker.tick(run)).isEqualTo(Codes.SUCCESS);
    }
    assertThat(run.notes().workers).hasSize(1);
  }

  private static Program program(Node root) {
    return new Program(layout(root), Program.Events.NONE, Answers.REAL, hot -> {});
  }

  private static long slots(Node root, Schema.Array array) {
    return program(root).schema.slots().stream().filter(slot -> slot.array() == array).count();
  }

  @Test
  void theSchemaSaysWhatEachSlotIsAndWhoseItIs() {
    Schema schema = program(WORK.timeout(Duration.ofSeconds(1)).retry(2)).schema;
    assertThat(
            schema.slots().stream()
                .map(slot -> ((Site) slot.owner()).plan.name() + " " + slot.content()))
        .containsAtLeast("work JOB", "timeout DEADLINE", "retry PROGRESS");
  }
}
