package dev.espalier.testing;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.internal.state.CutByPause;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A listener that notes each call of a leaf, to assert on: {@code start moveTo(goal=dock)}, {@code
 * tick moveTo}, {@code halt moveTo} and, for a condition, {@code check atGoal}.
 */
public final class CallTrace implements TreeListener {
  private final List<String> calls = new ArrayList<>();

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
    return drained;
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    if (node.children().isEmpty()) {
      calls.add(
          (node.role() == NodeInfo.Role.CONDITION ? "check " : "start ")
              + node.name()
              + inputs(tree, node));
    }
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    note("tick ", node);
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    // The node was ticked, but its method was not called again.
    if (cause instanceof CutByPause && node.children().isEmpty() && !calls.isEmpty()) {
      calls.remove(calls.size() - 1);
    }
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    note("halt ", node);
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
