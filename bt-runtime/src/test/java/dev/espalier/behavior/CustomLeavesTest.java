package dev.espalier.behavior;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.ports.DoubleVariable;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.CustomNode;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CustomLeavesTest extends Rig {
  private Node motor(String letters) {
    Supplier<Status> results = script(letters);
    return CustomNode.leaf("motor")
        .build(
            setup ->
                new Behavior() {
                  @Override
                  public Status tick(Frame frame, boolean starting) {
                    log.add(starting ? "+motor" : "motor");
                    return results.get();
                  }

                  @Override
                  public void halt(Frame frame) {
                    log.add("-motor");
                  }
                });
  }

  @Test
  void aPauseHaltsACustomLeafOnceAndItThenFails() {
    plant(motor("R"));
    ticks("+motor: RUNNING", "motor: RUNNING");
    tree.pause();
    ticks("-motor: RUNNING");
    tree.resume();
    ticks(": FAILURE", "+motor: RUNNING");
    halts("-motor");
  }

  @Test
  void aCustomLeafIsHaltedIfItThrowsButNotIfItFinishes() {
    plant(motor("SK!"));
    ticks("+motor: SUCCESS", "+motor: SKIPPED");
    tickThrows("motor", "bug");
    called("+motor -motor");
  }

  @Test
  void aCustomConditionServesAsAGuard() {
    Supplier<Status> answers = script("SF");
    ConditionNode clear =
        CustomNode.condition("clear").buildCondition(setup -> (frame, starting) -> answers.get());
    plant(leaf("A", "R").onlyWhile(clear));
    ticks("+A: RUNNING", "-A: FAILURE");
    refused(
        "not a condition",
        () -> CustomNode.leaf("slow").buildCondition(setup -> (frame, starting) -> FAILURE));
  }

  @Test
  void aDoubleVariableStartsAtZeroAndIsClearedByAReset() {
    plant(
        CustomNode.leaf("sink")
            .build(
                setup -> {
                  DoubleVariable depth = setup.doubleVariable();
                  return (frame, starting) -> {
                    log.add("" + depth.get(frame));
                    depth.set(frame, depth.get(frame) - 0.25);
                    return starting ? RUNNING : SUCCESS;
                  };
                }));
    ticks("0.0: RUNNING", "-0.25: SUCCESS");
    tree.reset();
    ticks("0.0: RUNNING");
  }
}
