package dev.espalier.behavior;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Hooks;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Ports;
import dev.espalier.spi.Target;
import java.util.function.Function;
import java.util.function.Supplier;

/** Adds nodes like those that the processor generates, whose hooks leave a trace. */
abstract class MethodRig extends Rig {
  final Object robot = new Object();

  /**
   * A call with hooks: {@code <A} is A's onStart, {@code -A} its onHalt and {@code A>} its onEnd.
   */
  class Hooked implements Hooks {
    final String name;

    Hooked(String name) {
      this.name = name;
    }

    @Override
    public void onStart(Frame frame) {
      log.add("<" + name);
    }

    @Override
    public void onHalt(Frame frame) {
      log.add("-" + name);
    }

    @Override
    public void onEnd(Frame frame) {
      log.add(name + ">");
    }
  }

  class Scripted extends Hooked implements Call.Direct {
    private final Call.Task<Status> results;

    Scripted(String name, Call.Task<Status> results) {
      super(name);
      this.results = results;
    }

    @Override
    public Status start(Frame frame) throws Throwable {
      return results.call();
    }
  }

  NodeType.Builder method(String name, String script) {
    Supplier<Status> results = script(script);
    return method(name, ports -> new Scripted(name, results::get));
  }

  static NodeType.Builder method(String name, Function<Ports, Call.Action> calls) {
    return NodeType.action(Node.class, name, calls);
  }

  static NodeType.Builder direct(String name, Function<Ports, Call.Direct> calls) {
    return NodeType.action(Node.class, name, calls);
  }

  Binding bound(NodeType.Builder type) {
    return type.build().on(Target.of(robot));
  }

  Node node(NodeType.Builder type) {
    return bound(type).toNode();
  }

  Throwable causeOf(String name) {
    return tree.failureCause(tree.definition().node(name)).orElse(null);
  }
}
