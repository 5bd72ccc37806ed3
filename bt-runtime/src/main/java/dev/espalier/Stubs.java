package dev.espalier;

import dev.espalier.internal.nodes.Stub;
import dev.espalier.internal.nodes.UserKind;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

  /** Gives the answers of one new tree, in which every script starts anew. */
  Answers answers() {
    Map<Class<?>, Stub> own = new HashMap<>();
    scripts.forEach((nodeClass, stub) -> own.put(nodeClass, stub.copy()));
    return new Answers() {
      @Override
      public Step step(Assembly node) {
        Stub stub = node.plan().kind() instanceof UserKind kind ? own.get(kind.nodeClass) : null;
        return stub == null ? Answers.REAL.step(node) : stub.standIn(node);
      }
    };
  }

  private Stub stubOf(Class<?> nodeClass) {
    return scripts.computeIfAbsent(nodeClass, unused -> new Stub());
  }
}
