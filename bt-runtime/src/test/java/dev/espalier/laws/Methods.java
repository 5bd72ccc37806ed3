package dev.espalier.laws;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.laws.Brakes.Brake;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Hooks;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.NodeType.Feature;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Ports;
import java.io.IOException;
import java.util.concurrent.CompletionStage;

/** Actions with hooks, made as the processor makes them from annotated methods. */
final class Methods {
  private final World world;

  Methods(World world) {
    this.world = world;
  }

  Node node(Shape shape) {
    NodeType.Builder type =
        NodeType.action(Node.class, "method", ports -> call(shape, ports))
            .ports(
                PortSpec.input("id", Double.class).held(),
                PortSpec.input("shape", Shape.class).held(),
                PortSpec.input("brake", Brake.class).held())
            .declares(IOException.class, InterruptedException.class)
            .is(shape.kind() == Shape.Kind.INSTANT_METHOD ? Feature.INSTANT : Feature.SKIPPABLE)
            .is(Feature.STOP_HOOK);
    boolean annotated = shape.id() % 2 == 0;
    if (shape.isRestartable() && annotated) {
      type.is(Feature.RESTARTABLE);
    }
    if (shape.stopsSlowly()) {
      type.is(Feature.SLOW_STOP);
    }
    if (shape.holdsMotor()) {
      type.claims("stop()");
    }
    // The hooks learn whose they are from held ports, so actions that overwrite each other's show.
    Node node =
        type.build()
            .on(world.motors.target(shape))
            .wire("id", Input.fromDouble(shape::id))
            .wire("shape", Input.from(() -> shape))
            .wire("brake", Input.from(() -> world.brakes.forRunOf(shape)))
            .toNode();
    return shape.isRestartable() && !annotated ? node.restartable() : node;
  }

  private Call.Action call(Shape shape, Ports ports) {
    return switch (shape.kind()) {
      case FUTURE -> new Request(ports);
      case INSTANT_METHOD -> new Instant(ports);
      default -> new Polled(ports);
    };
  }

  private class Hooked implements Hooks {
    final InPort<Shape> shape;
    private final InPort<Double> id;
    private final InPort<Brake> brake;

    Hooked(Ports ports) {
      shape = ports.input("shape");
      id = ports.input("id");
      brake = ports.input("brake");
    }

    @Override
    public void onStart(Frame frame) {
      world.begin(shape.get(frame));
    }

    @Override
    public void onHalt(Frame frame) {
      world.halt(shape.get(frame).id());
      brake.get(frame).apply();
    }

    @Override
    public Object beginHalt(Frame frame) {
      onHalt(frame);
      return shape.get(frame).has(Shape.PROMISES_STOP) ? brake.get(frame).atRest : null;
    }

    @Override
    public boolean isStopped(Frame frame) {
      return !shape.get(frame).has(Shape.ASKED_IF_STOPPED) || brake.get(frame).isStopped();
    }

    @Override
    public void onEnd(Frame frame) {
      world.end((int) id.getDouble(frame));
    }
  }

  private final class Polled extends Hooked implements Call.Direct {
    Polled(Ports ports) {
      super(ports);
    }

    @Override
    public Status start(Frame frame) throws IOException, InterruptedException {
      return world.riskyWork("start", shape.get(frame));
    }

    @Override
    public Status poll(Frame frame) throws IOException, InterruptedException {
      return world.riskyWork("poll", shape.get(frame));
    }
  }

  private final class Instant extends Hooked implements Call.Direct {
    Instant(Ports ports) {
      super(ports);
    }

    @Override
    public Status start(Frame frame) {
      boolean succeeded = world.test(shape.get(frame));
      world.finish(shape.get(frame).id());
      return succeeded ? Status.SUCCESS : Status.FAILURE;
    }
  }

  private final class Request extends Hooked implements Call.Staged<Boolean> {
    Request(Ports ports) {
      super(ports);
    }

    @Override
    public CompletionStage<Boolean> start(Frame frame) {
      return world.request(shape.get(frame).id());
    }

    @Override
    public Status finish(Frame frame, Boolean result) {
      world.finish(shape.get(frame).id());
      return result ? Status.SUCCESS : Status.FAILURE;
    }
  }
}
