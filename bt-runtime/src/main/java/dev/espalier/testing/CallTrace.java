package dev.espalier.testing;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.internal.life.Backstage;
import dev.espalier.internal.run.Waits;
import dev.espalier.internal.state.CutByPause;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A listener for tests that notes each call of an action or a condition, so that you can assert on
 * their order. The notes are {@code start moveTo(goal=dock)}, {@code tick moveTo}, {@code halt
 * moveTo} and, for a condition, {@code check atGoal}. An action that is held back is not called: it
 * has one {@code moveTo waits for grip to stop}, and its start later.
 *
 * <pre>{@code
 * CallTrace trace = new CallTrace();
 * Tree tree = Tree.builder(drive.explore()).listener(trace).build();
 * tree.tick();
 * tree.halt();
 * assertEquals(List.of("start explore", "halt explore"), trace.calls());
 * }</pre>
 */
public final class CallTrace implements TreeListener {
  private final List<String> calls = new ArrayList<>();

  /** One trace may follow several trees of one definition. */
  private record Leaf(Tree tree, NodeInfo node) {}

  private final Set<Leaf> waiting = new HashSet<>();

  /** The index of the call that was noted as the latest leaf was entered, or -1. */
  private int entered = -1;

  /** Makes an empty trace. */
  public CallTrace() {}

  /** {@return the calls so far, in order} */
  public List<String> calls() {
    return List.copyOf(calls);
  }

  /** {@return the calls so far, which are then forgotten} */
  public List<String> drain() {
    List<String> drained = calls();
    calls.clear();
    entered = -1;
    return drained;
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    if (node.children().isEmpty()) {
      entered = calls.size();
      calls.add(
          (node.role() == NodeInfo.Role.CONDITION ? "check " : "start ")
              + node.name()
              + inputs(tree, node));
    }
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    if (waiting.contains(new Leaf(tree, node))) {
      nodeStarted(tree, node);
    } else {
      entered = calls.size();
      note("tick ", node);
    }
  }

  @Override
  public void nodeWaits(Tree tree, NodeInfo node, String awaited) {
    if (node.children().isEmpty()) {
      takeBackCall();
      waiting.add(new Leaf(tree, node));
      calls.add(node.name() + " waits for " + awaited);
    }
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    Leaf leaf = new Leaf(tree, node);
    if (waiting.contains(leaf)
        && Waits.of(Backstage.api().run(tree), Backstage.api().site(node).face().id) != null) {
      takeBackCall();
    } else {
      waiting.remove(leaf);
    }
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    waiting.remove(new Leaf(tree, node));
    // The node was ticked, but its method was not called again.
    if (cause instanceof CutByPause && node.children().isEmpty()) {
      takeBackCall();
    }
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    if (!waiting.remove(new Leaf(tree, node))) {
      note("halt ", node);
    }
  }

  private void takeBackCall() {
    if (entered >= 0) {
      calls.remove(entered);
      entered = -1;
    }
  }

  private void note(String verb, NodeInfo node) {
    if (node.children().isEmpty()) {
      calls.add(verb + node.name());
    }
  }

  private static String inputs(Tree tree, NodeInfo node) {
    List<String> inputs =
        node.ports().stream()
            .filter(port -> !port.isOutput())
            .map(
                port ->
                    port.name() + "=" + tree.valueOf(port).map(Text::value).orElseGet(port::wiring))
            .toList();
    return inputs.isEmpty() ? "" : "(" + String.join(", ", inputs) + ")";
  }

  @Override
  public String toString() {
    return String.join("\n", calls);
  }
}
