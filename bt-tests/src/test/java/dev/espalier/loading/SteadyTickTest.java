package dev.espalier.loading;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.ThreadMXBean;
import dev.espalier.Tree;
import dev.espalier.annotations.Action;
import dev.espalier.testing.ManualClock;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.lang.management.ManagementFactory;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Too few ticks for the optimising compiler, so nothing here relies on escape analysis. */
class SteadyTickTest {
  private static final int TICKS = 1000;

  static final class Motor {
    double total;

    @Action
    double sense() {
      return total + 1000.5;
    }

    @Action
    void add(double amount, int times, boolean really) {
      total += really ? amount * times * 1e-9 : 0;
    }

    @Action(until = "isAt", onEnd = "release")
    void hold(double angle) {
      total += angle * 1e-9;
    }

    boolean isAt(double angle) {
      return angle > 0;
    }

    void release(double angle) {
      total -= angle * 1e-9;
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<Script code='n += 1000; x := n * 0.5 > 3 && 1 < n <= 1e9 ? -x : ~(n | 1)' _skipIf='n < 0' _post='x *= 1'/>",
        "<Sequence><Sense result='{d}'/><Script code='d += 1; n += 1000; b := d > 0'/><Add amount='{d}' times='{n}' really='{b}'/></Sequence>",
        "<Sequence><Sense result='{d}'/><Hold angle='{d}'/></Sequence>",
        "<SubTree ID='Sub' gain='2000.5'/>",
        "<Parallel success_count='{one}'><Sleep msec='1'/><ParallelAll><ScriptCondition code='n > 0'/></ParallelAll></Parallel>",
        "<Repeat num_cycles='{n}'><RetryUntilSuccessful num_attempts='2'><AlwaysSuccess/></RetryUntilSuccessful></Repeat>",
        "<LoopDouble queue='1000;2000' value='{d}'><LoopInt queue='{list}' value='{n}'><AlwaysSuccess/></LoopInt></LoopDouble>",
        "<Switch2 variable='{text}' case_1='a' case_2='{n}'><AlwaysSuccess/><AlwaysSuccess/><AlwaysFailure/></Switch2>",
        "<AsyncSequence><SetBlackboard output_key='x' value='{n}'/><SetBlackboard output_key='y' value='5000'/><WasEntryUpdated entry='x'/></AsyncSequence>",
        "<Sequence><Script code='x := 1'/><SetBlackboard output_key='x' value='5000.5'/></Sequence>",
        "<TryCatch><WhileDoElse><AlwaysSuccess/><Precondition if='n < 0'><AlwaysSuccess/></Precondition></WhileDoElse><AlwaysSuccess/></TryCatch>",
        "<Timeout msec='{n}'><Delay delay_msec='{zero}'><AlwaysSuccess/></Delay></Timeout>",
        "<PipelineSequence><RateController hz='{x}'><AlwaysSuccess/></RateController><RoundRobin><AlwaysSuccess/></RoundRobin></PipelineSequence>"
      })
  void aSteadyTickAllocatesNothing(String body) {
    String xml =
        "<root BTCPP_format='4'><BehaviorTree ID='Main'>"
            + body
            + "</BehaviorTree>"
            + "<BehaviorTree ID='Sub'><Add amount='{gain}' times='1000' really='true'/></BehaviorTree></root>";
    NodeRegistry nodes = NodeRegistry.builtIns().with(SteadyTickTest_MotorNodes.of(new Motor()));
    Tree tree = Tree.builder(XmlTrees.parse(xml, "Main", nodes)).clock(new ManualClock()).build();
    Map.of("n", 1000, "x", 1.5, "one", 1, "zero", 0, "text", "1.5", "list", "3000;4000")
        .forEach(tree.blackboard()::set);
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 3; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int tick = 0; tick < TICKS; tick++) {
        tree.tick();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isLessThan(TICKS);
  }
}
