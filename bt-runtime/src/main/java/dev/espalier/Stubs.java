package dev.espalier;

import dev.espalier.engine.Logic;
import dev.espalier.engine.Plan;
import dev.espalier.nodes.Stub;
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
    stubOf(nodeClass).answer(script.stream().map(Node::engineCode).toList());
  }

  void write(Class<? extends Node> nodeClass, String port, Object value) {
    stubOf(nodeClass).write(port, value);
  }

  /** Gives each plan's logic for one new tree, in which every script starts anew. */
  Function<Plan, Logic> logics() {
    Map<Class<?>, Stub> own = new HashMap<>();
    scripts.forEach((nodeClass, stub) -> own.put(nodeClass, stub.copy()));
    return plan -> {
      Stub stub = own.get(plan.nodeClass());
      return stub == null ? plan.logic() : stub.logic(plan);
    };
  }

  private Stub stubOf(Class<?> nodeClass) {
    return scripts.computeIfAbsent(nodeClass, unused -> new Stub());
  }
}
