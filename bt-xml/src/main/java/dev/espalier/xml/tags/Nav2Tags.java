package dev.espalier.xml.tags;

import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.KEEPS_SKIPPED;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.LEAVES_FINISHED;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.RESETS;
import static java.util.Objects.requireNonNull;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.nodes.Nav2Recovery;
import dev.espalier.internal.nodes.Nav2RoundRobin;
import dev.espalier.internal.platform.Preload;
import dev.espalier.ports.Deadline;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.NodeModel.Kind;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.tags.DslTags.ModelledTag;
import dev.espalier.xml.tags.TagDefinition.AfterChild;
import dev.espalier.xml.tags.TagDefinition.Arity;
import dev.espalier.xml.tags.TagDefinition.Source;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The four nodes that most of Nav2's trees need, with Nav2's ports and defaults. */
public final class Nav2Tags {
  private static final PortModel RETRIES = port("number_of_retries", Integer.class, "1");
  private static final PortModel WRAPS = port("wrap_around", Boolean.class, "true");
  private static final PortModel HERTZ = port("hz", Double.class, "10");

  public static final List<ModelledTag> ALL =
      List.of(
          tag("RecoveryNode", new Arity(2, 2), RESETS, Nav2Tags::recovery, RETRIES),
          tag(
              "PipelineSequence",
              Arity.SOME,
              LEAVES_FINISHED,
              draft -> Nodes.pipelineSequence(draft.children)),
          tag("RoundRobin", Arity.SOME, LEAVES_FINISHED, Nav2Tags::roundRobin, WRAPS),
          tag("RateController", Arity.ONE, KEEPS_SKIPPED, Nav2Tags::rateController, HERTZ));

  private Nav2Tags() {}

  private static ModelledTag tag(
      String id,
      Arity arity,
      AfterChild after,
      Function<NodeDraft, Node> factory,
      PortModel... ports) {
    return new ModelledTag(
        new TagDefinition(id, Source.NAV2, arity, after, null, factory),
        new NodeModel(id, arity.most() == 1 ? Kind.DECORATOR : Kind.CONTROL, List.of(ports), ""));
  }

  private static PortModel port(String name, Class<?> type, String byDefault) {
    return new PortModel(name, Direction.INPUT, PortType.of(type), false, byDefault, "");
  }

  private static <T> Input<T> input(
      NodeDraft draft, PortModel port, Class<T> type, Consumer<T> test) {
    Object byDefault = Literals.STANDARD.parse(port.type(), requireNonNull(port.byDefault()));
    return draft.input(port.name(), type, type.cast(byDefault), test);
  }

  private static Node recovery(NodeDraft draft) {
    Input<Integer> retries = input(draft, RETRIES, Integer.class, any -> {});
    return Bridge.api()
        .node(Nav2Recovery.KIND.draft(plans(draft), Bridge.api().source(retries)).build());
  }

  /** Nav2's always wrapped up to its release 1.4. Later models give the port, false by default. */
  private static Node roundRobin(NodeDraft draft) {
    String declared = draft.declaredDefault(WRAPS.name());
    Input<Boolean> wraps =
        draft.input(
            WRAPS.name(), Boolean.class, declared == null || !Scalars.isFalse(declared.strip()));
    Plan.Draft plan = Nav2RoundRobin.KIND.draft(plans(draft));
    if (!NodeDraft.isFixed(wraps, true)) {
      plan.reads(Nav2RoundRobin.WRAPS, Bridge.api().source(wraps));
    }
    return Bridge.api().node(plan.build());
  }

  private static List<Plan> plans(NodeDraft draft) {
    return draft.children.stream().map(Bridge.api()::plan).toList();
  }

  private static Node rateController(NodeDraft draft) {
    Input<Double> hertz = input(draft, HERTZ, Double.class, RateController::checked);
    CustomNode node = draft.decorator().flowsLike("finallyDo").reads(HERTZ.name(), hertz);
    Node built =
        node.build(
            setup -> new RateController(setup.child(0), setup.input(hertz), setup.deadline()));
    return draft.keptOverSkip(draft.keptOverResults(built));
  }

  /**
   * Nav2's: ticks its child as it starts and while the child runs, and otherwise only once a period
   * has passed since the child last succeeded. Meanwhile it is RUNNING.
   */
  record RateController(Child child, InPort<Double> hertz, Deadline due) implements Behavior {
    private static final double NANOS_PER_SECOND = 1e9;

    static {
      Preload.classes(StrictMath.class);
    }

    static double checked(double hertz) {
      if (!(hertz >= 0)) {
        throw new BadValue(hertz + " is not a rate");
      }
      return hertz;
    }

    @Override
    public Status tick(Frame frame, boolean starting) {
      if (starting) {
        beginPeriod(frame);
      } else if (child.status(frame) != RUNNING && !due.hasPassed(frame)) {
        return RUNNING;
      }
      Status status = child.tick(frame);
      if (status == SUCCESS) {
        beginPeriod(frame);
      }
      return status;
    }

    private void beginPeriod(Frame frame) {
      due.set(frame, (long) Math.ceil(NANOS_PER_SECOND / checked(hertz.getDouble(frame))));
    }
  }
}
