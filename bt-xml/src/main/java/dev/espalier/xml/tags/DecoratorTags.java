package dev.espalier.xml.tags;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.KEEPS_SKIPPED;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.PASSES_SKIP;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.RESETS;
import static dev.espalier.xml.tags.TagDefinition.builtIn;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.internal.nodes.RunOnce;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.GenericType;
import dev.espalier.xml.board.Codec;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.Code;
import dev.espalier.xml.nodes.QueueLoop;
import dev.espalier.xml.nodes.Rounds;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.tags.TagDefinition.Arity;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The built-in tags that take one child. */
final class DecoratorTags {
  private static final Duration FOR_EVER = ChronoUnit.FOREVER.getDuration();

  private DecoratorTags() {}

  static List<TagDefinition> all() {
    return List.of(
        passing("Inverter", draft -> draft.child().invert()),
        passing("ForceSuccess", draft -> draft.child().forceSuccess()),
        passing("ForceFailure", draft -> draft.child().forceFailure()),
        passing(
            "Delay", draft -> draft.child().delay(draft.input("delay_msec", Duration.class, null))),
        passing("Timeout", DecoratorTags::timeout),
        passing("RunOnce", DecoratorTags::runOnce),
        passing("Precondition", DecoratorTags::precondition),
        passing("SkipUnlessUpdated", draft -> gate(draft, SKIPPED, "guarded")),
        passing("WaitValueUpdate", draft -> gate(draft, RUNNING, "rateLimit")),
        builtIn("KeepRunningUntilFailure", Arity.ONE, KEEPS_SKIPPED, DecoratorTags::keepRunning),
        rounds("Repeat", "num_cycles", SUCCESS),
        rounds("RetryUntilSuccessful", "num_attempts", FAILURE),
        loop("LoopInt", new GenericType<List<Integer>>() {}, Long.class),
        loop("LoopDouble", new GenericType<List<Double>>() {}, Double.class),
        loop("LoopBool", new GenericType<List<Boolean>>() {}, Long.class),
        loop("LoopString", new GenericType<List<String>>() {}, String.class));
  }

  private static TagDefinition passing(String id, Function<NodeDraft, Node> factory) {
    return builtIn(id, Arity.ONE, PASSES_SKIP, factory);
  }

  private static Node timeout(NodeDraft draft) {
    Input<Duration> limit = draft.input("msec", Duration.class, null);
    UnaryOperator<Duration> zeroIsNone = given -> given.isZero() ? FOR_EVER : given;
    return limit instanceof Key
        ? draft.child().timeout(limit.map(zeroIsNone))
        : draft.child().timeout(zeroIsNone.apply(limit.get()));
  }

  private static Node runOnce(NodeDraft draft) {
    Input<Boolean> skips = draft.input("then_skip", Boolean.class, true);
    if (NodeDraft.isFixed(skips, true)) {
      return draft.child().runOnce();
    }
    return Loaders.edit(
        draft.child().runOnce(),
        plan -> plan.port(RunOnce.SKIPS, PortUse.Mode.READ_OPTIONAL, Bridge.api().source(skips)));
  }

  static Input<Status> status(NodeDraft draft, String port, Status byDefault) {
    return draft.input(
        port,
        Status.class,
        byDefault,
        given -> {
          if (given == Status.IDLE) {
            throw new BadValue("a node that is ticked is never IDLE");
          }
        });
  }

  /**
   * Starts its child only if a script is true, and otherwise gives a status of the file's choice.
   */
  private static Node precondition(NodeDraft draft) {
    CustomNode node = draft.decorator().flowsLike("guarded");
    Code test = ScriptPorts.ofPort(draft, "if", node, true);
    Input<Status> otherwise = status(draft, "else", FAILURE);
    node.reads("else", otherwise);
    return draft.keptOverSkip(
        node.build(setup -> guard(setup.child(0), test.bind(setup), setup.input(otherwise))));
  }

  private static Behavior guard(Child child, Code.Runner test, InPort<Status> otherwise) {
    return (frame, starting) ->
        child.status(frame) == RUNNING || test.run(frame)
            ? child.tick(frame)
            : otherwise.get(frame);
  }

  private static Node gate(NodeDraft draft, Status otherwise, String flow) {
    return draft.keptOverSkip(
        LeafTags.watching(draft, draft.decorator().flowsLike(flow), otherwise));
  }

  /** Fails when its child fails, and is otherwise RUNNING. */
  private static Node keepRunning(NodeDraft draft) {
    return draft
        .decorator()
        .flowsLike("repeatForever")
        .build(
            setup -> {
              Child child = setup.child(0);
              return (frame, starting) -> child.tick(frame) == FAILURE ? FAILURE : RUNNING;
            });
  }

  private static TagDefinition rounds(String id, String port, Status again) {
    return builtIn(id, Arity.ONE, RESETS, draft -> rounds(draft, port, again));
  }

  private static Node rounds(NodeDraft draft, String port, Status again) {
    Input<Integer> limit = draft.input(port, Integer.class, null);
    String flow = again == SUCCESS ? "repeat" : "retry";
    boolean counts = !NodeDraft.isFixed(limit, -1);
    Node node =
        draft
            .decorator()
            .flowsLike(counts ? flow : flow + "Forever")
            .reads(again == SUCCESS ? "times" : "attempts", limit)
            .build(
                setup ->
                    new Rounds(
                        setup.child(0), again, setup.input(limit), counts, setup.longVariable()));
    return draft.keptOverSkip(NodeDraft.with(Trait.FORGETFUL, node));
  }

  private static TagDefinition loop(String id, GenericType<?> list, Class<?> stored) {
    PortType type = PortType.of(list.type());
    return builtIn(id, Arity.ONE, KEEPS_SKIPPED, draft -> loop(draft, type, PortType.of(stored)));
  }

  private static Node loop(NodeDraft draft, PortType list, PortType stored) {
    Input<Object> queue = queue(draft, list);
    Input<Status> ifEmpty = status(draft, "if_empty", SUCCESS);
    Key<Object> value = draft.write(draft.optional("value"), stored, Hold.PREFERRED);
    CustomNode node = draft.decorator().reads("queue", queue).reads("if_empty", ifEmpty);
    if (NodeDraft.isFixed(ifEmpty, SUCCESS)) {
      node.flowsLike("forEach");
    }
    if (value != null) {
      node.writes("value", value);
    }
    var codec = new Codec(list, draft.context.registry().literals());
    return node.build(
        setup -> {
          OutPort<Object> out = value == null ? (frame, item) -> {} : setup.cell(value);
          return QueueLoop.bind(setup, setup.input(queue), codec, out, setup.input(ifEmpty));
        });
  }

  /** A key is read as it is, since it may hold a list, a text or a shared queue. */
  private static Input<Object> queue(NodeDraft draft, PortType list) {
    Attribute given = draft.required("queue");
    if (given == null) {
      return NodeDraft.nowhere("queue");
    }
    Input<Object> converted = draft.read(given, list, Hold.LOOSE);
    String key = NodeDraft.keyOf(given, list);
    return key == null ? converted : draft.entry(key, given).key();
  }
}
