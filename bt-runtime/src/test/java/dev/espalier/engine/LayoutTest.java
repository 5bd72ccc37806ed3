package dev.espalier.engine;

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

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Call;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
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
    return new Layout(Plan.of(root));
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
    Partition partition = new Partition(layout, observed);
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
    for (int levels : List.of(3, 4)) {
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
      tree.tick();
      tree.tick();
      assertThat(frames.get(1) < frames.get(0)).isEqualTo(levels == 4);
    }
  }

  @Test
  void aTreeIsTallFrom201LevelsWithTheGroupsOfWideChainsCounted() {
    assertThat(layout(nest(199, Node::invert)).isTall).isFalse();
    assertThat(layout(nest(200, Node::invert)).isTall).isTrue();
    assertThat(Stream.of(8, 9, 64, 65).map(width -> Plan.of(times(width, TEST)).groupedDepth()))
        .containsExactly(2, 3, 3, 4)
        .inOrder();
    assertThat(Plan.of(parallel(Collections.nCopies(65, TEST))).groupedDepth()).isEqualTo(2);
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
    assertThat(slots(times(3, holds)).numbers).isEqualTo(1);
    assertThat(slots(parallel(holds, holds, holds)).numbers).isEqualTo(3);
    assertThat(slots(ofKey).numbers).isEqualTo(2);
    assertThat(slots(ofKey).references).isEqualTo(0);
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
    assertThat(layout(sequence(left, right)).actuators.bytes()).isEqualTo(0);
    assertThat(layout(sequence(left, right, left, right)).actuators.bytes()).isEqualTo(2);
    assertThat(layout(times(256, left)).actuators.bytes()).isEqualTo(1);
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
    assertThat(layout(times(2, brake)).actuators.bytes()).isEqualTo(0);
  }

  @Test
  void aWrapperDoesNotCountTowardsTheSize() {
    Node wrapped = CustomNode.wrapper("gate", work("a")).build(setup -> null);
    assertThat(Plan.of(sequence(wrapped, work("b"))).size()).isEqualTo(3);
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
    Program program = new Program(layout(node), Program.Events.NONE, Plan::logic);
    Run run = new Run(program, new Run.Settings(null, null, 0, false));
    for (int i = 0; i < 3; i++) {
      assertThat(run.tick()).isEqualTo(Codes.RUNNING);
      threads.take().join();
      assertThat(run.tick()).isEqualTo(Codes.SUCCESS);
    }
    assertThat(run.notes().workers).hasSize(1);
  }

  private static Slots slots(Node root) {
    return new Program(layout(root), Program.Events.NONE, Plan::logic).slots;
  }
}
