package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Engines;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.Setup;
import dev.espalier.testing.CallTrace;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CustomNodesTest extends Rig {
  private static final Key<Integer> COUNT = Key.of("count", Integer.class);

  /** Ticks its child once in every n ticks. */
  static Node everyNth(Input<Integer> n, Node node) {
    return CustomNode.decorator("everyNth", node)
        .reads("n", n)
        .build(
            setup -> {
              Child child = setup.child(0);
              InPort<Integer> period = setup.input(n);
              LongVariable ticks = setup.longVariable();
              return (frame, starting) -> {
                long tick = starting ? 0 : ticks.get(frame) + 1;
                ticks.set(frame, tick);
                return tick % period.getInt(frame) == 0 ? child.tick(frame) : Status.RUNNING;
              };
            });
  }

  @Test
  void aCustomDecoratorHasPortsAndVariablesAndIsHaltedByTheEngine() {
    plant(everyNth(Input.of(2), leaf("A", "R")));
    ticks("+A: RUNNING", ": RUNNING", "A: RUNNING");
    halts("-A");
    ticks("+A: RUNNING");
  }

  @Test
  void theEngineHaltsWhatACustomNodeLeavesRunning() {
    plant(
        CustomNode.control("impatient", List.of(leaf("A", "R"), leaf("B", "R")))
            .build(
                setup -> {
                  List<Child> children = setup.children();
                  return (frame, starting) -> {
                    children.forEach(child -> child.tick(frame));
                    return SUCCESS;
                  };
                }));
    ticks("+A +B -A -B: SUCCESS");
  }

  @Test
  void aCustomNodeCannotSwallowItsChildsBug() {
    plant(
        CustomNode.decorator("hushed", leaf("A", "!"))
            .build(
                setup -> {
                  Child child = setup.child(0);
                  return (frame, starting) -> {
                    try {
                      return child.tick(frame);
                    } catch (RuntimeException e) {
                      return FAILURE;
                    }
                  };
                }));
    tickThrows("hushed/A", "bug");
  }

  @Test
  void whatAHaltHookStartsIsHaltedToo() {
    plant(withLastWords(leaf("A", "R"), sequence(leaf("B", "R"))));
    ticks("+A: RUNNING");
    halts("-A +B -B");
    plant(withLastWords(leaf("A", "R"), sequence(leaf("B", "!"))));
    ticks("+A: RUNNING");
    assertThrows(TickException.class, tree::halt);
    called("-A +B -B");
  }

  private static Node withLastWords(Node main, Node last) {
    return CustomNode.control("lastWords", List.of(main, last))
        .build(
            setup -> {
              List<Child> children = setup.children();
              return new Behavior() {
                @Override
                public Status tick(Frame frame, boolean starting) {
                  return children.get(0).tick(frame);
                }

                @Override
                public void halt(Frame frame) {
                  children.get(1).tick(frame);
                }
              };
            });
  }

  @Test
  void variablesOutliveAHaltButNotAReset() {
    plant(
        CustomNode.leaf("diary")
            .build(
                setup -> {
                  Variable<String> text = setup.variable();
                  LongVariable count = setup.longVariable();
                  return (frame, starting) -> {
                    log.add(text.get(frame) + count.get(frame));
                    text.set(frame, "seen");
                    count.set(frame, count.get(frame) + 1);
                    return RUNNING;
                  };
                }));
    ticks("null0: RUNNING");
    halts("");
    ticks("seen1: RUNNING");
    tree.reset();
    ticks("null0: RUNNING");
  }

  @Test
  void aCustomLeafUsesOnlyTheKeysThatItDeclares() {
    Function<Setup, Behavior> increment =
        setup -> {
          Cell<Integer> count = setup.cell(COUNT);
          return (frame, starting) -> {
            count.setInt(frame, count.isSet(frame) ? count.getInt(frame) + 1 : 1);
            return SUCCESS;
          };
        };
    plant(CustomNode.leaf("increment").writes("count", COUNT).build(increment));
    ticks(": SUCCESS", ": SUCCESS");
    assertThat(tree.blackboard().get(COUNT)).isEqualTo(2);
    refused("without declaring it", () -> plant(CustomNode.leaf("increment").build(increment)));
    refused("declared twice", () -> CustomNode.leaf("x").reads("p", COUNT).writes("p", COUNT));
  }

  @ParameterizedTest
  @EnumSource(names = {"RUNNING", "SKIPPED", "IDLE"})
  void aCustomConditionMustAnswer(Status status) {
    plant(CustomNode.condition("unsure").build(setup -> (frame, starting) -> status));
    tickThrows("unsure", status.name());
  }

  @Test
  void aWrapperIsOneNodeWithItsChild() {
    Node wrapped =
        Loaders.asWrapper(
            CustomNode.decorator("gate", leaf("A", "R"))
                .build(
                    setup -> {
                      Child child = setup.child(0);
                      return (frame, starting) -> child.tick(frame);
                    }));
    CallTrace trace = new CallTrace();
    plant(Tree.builder(sequence(wrapped.named("B"))).listener(trace));
    ticks("+A: RUNNING");
    halts("-A");
    assertThat(tree.definition().nodes().toString()).isEqualTo("[sequence, sequence/B]");
    assertThat(trace.calls()).containsExactly("start B", "halt B").inOrder();
  }

  @Test
  void aNodeThatSetsUpDifferentlyTheSecondTimeIsNotSpecialised() {
    AtomicInteger setUps = new AtomicInteger();
    plant(
        CustomNode.leaf("fickle")
            .build(
                setup -> {
                  int number = setUps.incrementAndGet();
                  for (int i = 0; i < number; i++) {
                    setup.longVariable();
                  }
                  return (frame, starting) -> log.add("form" + number) ? SUCCESS : FAILURE;
                }));
    Engines.specialise(tree, null);
    ticks("form1: SUCCESS");
  }

  @Test
  void aBugInHaltingWhatAHaltHookStartedIsReported() {
    plant(withLastWords(leaf("A", "R"), leaf("B", "R").finallyDo(this::throwBug)));
    ticks("+A: RUNNING");
    assertThat(assertThrows(TickException.class, tree::halt)).hasCauseThat().isSameInstanceAs(bug);
    called("-A +B -B");
  }

  @Test
  void aRunThatOutlastsAResultEndsWhenASkippedParentIsReset() {
    Node patient =
        CustomNode.leaf("patient")
            .build(
                setup ->
                    (frame, starting) -> log.add(starting ? "new" : "same") ? SKIPPED : FAILURE);
    plant(
        CustomNode.decorator(
                "twice", sequence(Loaders.edit(patient, plan -> plan.with(Trait.OUTLASTS_SKIP))))
            .build(
                setup -> {
                  Child child = setup.child(0);
                  return (frame, starting) -> {
                    child.tick(frame);
                    child.tick(frame);
                    child.reset(frame);
                    return child.tick(frame);
                  };
                }));
    ticks("new same new: SKIPPED");
  }
}
