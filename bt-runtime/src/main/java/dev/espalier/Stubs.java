package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.Stub;
import dev.espalier.internal.nodes.UserKind;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The scripts that a builder puts in the place of generated nodes. */
final class Stubs {
  private final Map<Class<?>, Stub> scripts = new HashMap<>();

  void answer(Class<? extends Node> nodeClass, List<Status> script) {
    if (script.contains(Status.IDLE)) {
      throw new IllegalArgumentException("a ticked node is never IDLE, so a stub cannot give that");
    }
    stubOf(nodeClass).answer(script.stream().map(status -> Codes.of(status)).toList());
  }

  void write(Class<? extends Node> nodeClass, String port, Object value) {
    stubOf(nodeClass).write(port, value);
  }

  /** Says what makes each node's step in one new tree, in which every script starts anew. */
  Function<Plan, Step.Maker> makers() {
    Map<Class<?>, Stub> own = new HashMap<>();
    scripts.forEach((nodeClass, stub) -> own.put(nodeClass, stub.copy()));
    return plan -> {
      Stub stub = plan.kind() instanceof UserKind kind ? own.get(kind.nodeClass) : null;
      return stub == null ? Step.Maker.of(plan) : stub.standIn(plan, (UserKind) plan.kind());
    };
  }

  private Stub stubOf(Class<?> nodeClass) {
    return scripts.computeIfAbsent(nodeClass, unused -> new Stub());
  }
}
