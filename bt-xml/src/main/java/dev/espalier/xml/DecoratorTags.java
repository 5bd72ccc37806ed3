package dev.espalier.xml;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.xml.NodeKind.AfterChild.KEEPS_SKIPPED;
import static dev.espalier.xml.NodeKind.AfterChild.PASSES_SKIP;
import static dev.espalier.xml.NodeKind.AfterChild.RESETS;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.ports.OutPort;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.GenericType;
import dev.espalier.xml.NodeKind.Arity;
import dev.espalier.xml.board.Codec;
import dev.espalier.xml.board.Use.Hold;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.Code;
import dev.espalier.xml.nodes.KeepRunning;
import dev.espalier.xml.nodes.Precondition;
import dev.espalier.xml.nodes.QueueLoop;
import dev.espalier.xml.nodes.Rounds;
import dev.espalier.xml.nodes.RunOnce;
import dev.espalier.xml.syntax.Attribute;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The built-in tags that take one child. */
final class DecoratorTags {
  private static final Duration FOR_EVER = ChronoUnit.FOREVER.getDuration();

  private DecoratorTags() {}

  static List<NodeKind> all() {
    return List.of(
        passing("Inverter", site -> site.child().invert()),
        passing("ForceSuccess", site -> site.child().forceSuccess()),
        passing("ForceFailure", site -> site.child().forceFailure()),
        passing(
            "Delay", site -> site.child().delay(site.input("delay_msec", Duration.class, null))),
        passing("Timeout", DecoratorTags::timeout),
        passing("RunOnce", DecoratorTags::runOnce),
        passing("Precondition", DecoratorTags::precondition),
        passing("SkipUnlessUpdated", site -> gate(site, SKIPPED, "guarded")),
        passing("WaitValueUpdate", site -> gate(site, RUNNING, "rateLimit")),
        NodeKind.builtIn(
            "KeepRunningUntilFailure", Arity.ONE, KEEPS_SKIPPED, DecoratorTags::keepRunning),
        rounds("Repeat", "num_cycles", SUCCESS),
        rounds("RetryUntilSuccessful", "num_attempts", FAILURE),
        loop("LoopInt", new GenericType<List<Integer>>() {}, Long.class),
        loop("LoopDouble", new GenericType<List<Double>>() {}, Double.class),
        loop("LoopBool", new GenericType<List<Boolean>>() {}, Long.class),
        loop("LoopString", new GenericType<List<String>>() {}, String.class));
  }

  private static NodeKind passing(String id, Function<Site, Node> factory) {
    return NodeKind.builtIn(id, Arity.ONE, PASSES_SKIP, factory);
  }

  private static Node timeout(Site site) {
    Input<Duration> limit = site.input("msec", Duration.class, null);
    UnaryOperator<Duration> zeroIsNone = given -> given.isZero() ? FOR_EVER : given;
    return limit instanceof Key
        ? site.child().timeout(limit.map(zeroIsNone))
        : site.child().timeout(zeroIsNone.apply(limit.get()));
  }

  private static Node runOnce(Site site) {
    Input<Boolean> skips = site.input("then_skip", Boolean.class, true);
    if (Site.isFixed(skips, true)) {
      return site.child().runOnce();
    }
    return site.keptOverSkip(site.decorator())
        .flowsLike(skips instanceof Key ? "runOnce" : "finallyDo")
        .mayRead("then_skip", skips)
        .build(setup -> new RunOnce(setup.child(0), setup.input(skips), setup.variable()));
  }

  private static Input<Status> status(Site site, String port, Status byDefault) {
    return site.input(
        port,
        Status.class,
        byDefault,
        given -> {
          if (given == Status.IDLE) {
            throw new BadValue("a node that is ticked is never IDLE");
          }
        });
  }

  private static Node precondition(Site site) {
    CustomNode node = site.keptOverSkip(site.decorator()).flowsLike("guarded");
    Code test = Scripts.ofPort(site, "if", node, true);
    Input<Status> otherwise = status(site, "else", FAILURE);
    return node.reads("else", otherwise)
        .build(setup -> new Precondition(setup.child(0), test.bind(setup), setup.input(otherwise)));
  }

  private static Node gate(Site site, Status otherwise, String flow) {
    return LeafTags.watching(site, site.keptOverSkip(site.decorator()).flowsLike(flow), otherwise);
  }

  private static Node keepRunning(Site site) {
    return site.decorator()
        .flowsLike("repeatForever")
        .build(setup -> new KeepRunning(setup.child(0)));
  }

  private static NodeKind rounds(String id, String port, Status again) {
    return NodeKind.builtIn(id, Arity.ONE, RESETS, site -> rounds(site, port, again));
  }

  private static Node rounds(Site site, String port, Status again) {
    Input<Integer> limit = site.input(port, Integer.class, null);
    String flow = again == SUCCESS ? "repeat" : "retry";
    return site.keptOverSkip(site.decorator())
        .flowsLike(Site.isFixed(limit, -1) ? flow + "Forever" : flow)
        .reads(again == SUCCESS ? "times" : "attempts", limit)
        .build(
            setup -> new Rounds(setup.child(0), again, setup.input(limit), setup.longVariable()));
  }

  private static NodeKind loop(String id, GenericType<?> list, Class<?> stored) {
    PortType type = PortType.of(list.type());
    return NodeKind.builtIn(
        id, Arity.ONE, KEEPS_SKIPPED, site -> loop(site, type, PortType.of(stored)));
  }

  private static Node loop(Site site, PortType list, PortType stored) {
    Input<Object> queue = queue(site, list);
    Input<Status> ifEmpty = status(site, "if_empty", SUCCESS);
    Key<Object> value = site.write(site.optional("value"), stored, Hold.PREFERRED);
    CustomNode node = site.decorator().reads("queue", queue).reads("if_empty", ifEmpty);
    if (Site.isFixed(ifEmpty, SUCCESS)) {
      node.flowsLike("forEach");
    }
    if (value != null) {
      node.writes("value", value);
    }
    var codec = new Codec(list, site.context.registry().literals());
    return node.build(
        setup -> {
          OutPort<Object> out = value == null ? (frame, item) -> {} : setup.cell(value);
          return QueueLoop.bind(setup, setup.input(queue), codec, out, setup.input(ifEmpty));
        });
  }

  /** A key is read as it is, since it may hold a list, a text or a shared queue. */
  private static Input<Object> queue(Site site, PortType list) {
    Attribute given = site.required("queue");
    if (given == null) {
      return Site.nowhere("queue");
    }
    Input<Object> converted = site.read(given, list, Hold.LOOSE);
    String key = Site.keyOf(given, list);
    return key == null ? converted : site.entry(key, given).key();
  }
}
