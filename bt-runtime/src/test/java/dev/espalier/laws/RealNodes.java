package dev.espalier.laws;

import dev.espalier.Activity;
import dev.espalier.ConditionNode;
import dev.espalier.ForEachNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Option;
import dev.espalier.ParallelNode;
import dev.espalier.Status;
import dev.espalier.SwitchNode;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.laws.Shape.Family;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Builds a shape with the DSL. */
final class RealNodes {
  private final World world;
  private final Methods methods;

  RealNodes(World world) {
    this.world = world;
    this.methods = new Methods(world);
  }

  Node of(Shape shape) {
    Node node = bare(shape);
    return isWrapped(shape) ? unseenWrapper(node) : node;
  }

  static boolean isWrapped(Shape shape) {
    return shape.id() % 7 == 3 && shape.kind().family == Family.CHAIN;
  }

  private Node bare(Shape shape) {
    List<Node> all = shape.children().stream().map(this::of).toList();
    Node first = all.isEmpty() ? null : all.get(0);
    int id = shape.id();
    int n = shape.n();
    Duration time = Duration.ofMillis(n);
    Key<Integer> key = Key.of(shape.key(), Integer.class);
    return switch (shape.kind()) {
      case CONDITION -> Nodes.condition("condition", () -> world.test(shape));
      case ALWAYS -> n == 1 ? Nodes.alwaysSucceed() : Nodes.alwaysFail();
      case IS_SET -> Nodes.isSet(key);
      case AND -> test(first).and(test(all.get(1)));
      case OR -> test(first).or(test(all.get(1)));
      case LATCH -> test(first).latchUntil(test(all.get(1)));
      case RISING -> test(first).rising();
      case ACTION -> Nodes.action("action", () -> world.act(id));
      case ATTEMPT -> Nodes.attempt("attempt", () -> world.test(shape));
      case ACTIVITY -> restartable(shape, Nodes.activity("activity", () -> adapt(shape)));
      case METHOD, INSTANT_METHOD, FUTURE -> methods.node(shape);
      case WAIT_FOR -> Nodes.waitFor(time);
      case SET_KEY -> Nodes.setKey(key, key.orElse(0).map(value -> value + id));
      case UNSET_KEY -> Nodes.unsetKey(key);
      case NOT, INVERT -> first.invert();
      case FORCE_SUCCESS -> first.forceSuccess();
      case FORCE_FAILURE -> first.forceFailure();
      case RETRY -> first.retry(n + 1);
      case RETRY_FOREVER -> first.retryForever();
      case REPEAT -> first.repeat(n);
      case REPEAT_FOREVER -> first.repeatForever();
      case UNTIL_FAILURE -> first.untilFailure();
      case TIMEOUT -> first.timeout(time);
      case DELAY -> first.delay(time);
      case COOLDOWN -> first.cooldown(time);
      case RATE_LIMIT -> first.rateLimit(time);
      case RUN_ONCE -> first.runOnce();
      case FOR_AT_MOST -> first.forAtMost(time);
      case CAUSE_INTO -> first.causeInto(Key.of("why" + id, shape.causeType()));
      case FINALLY -> restartable(shape, first.finallyDo(() -> world.hook("clean up", id)));
      case FINALLY_RUN -> first.finallyRun(all.get(1), Duration.ofMillis(shape.cleanUpLimit()));
      case URGENT -> first.urgent();
      case USES -> first.uses(world.motors.objectOrInput(shape));
      case FOR_EACH -> forEach(shape, first);
      case SKIP_IF -> all.get(1).skipIf(test(first));
      case ONLY_WHILE -> all.get(1).onlyWhile(test(first));
      case UNTIL -> all.get(1).until(test(first));
      case WAIT_UNTIL -> Nodes.waitUntil(test(first));
      case IF_THEN_ELSE -> Nodes.ifThenElse(test(first), all.get(1), all.get(2));
      case SEQUENCE -> Nodes.sequence(all);
      case REACTIVE_SEQUENCE -> Nodes.reactiveSequence(all);
      case FALLBACK -> Nodes.fallback(all);
      case REACTIVE_FALLBACK -> Nodes.reactiveFallback(all);
      case PARALLEL -> thresholds(shape, Nodes.parallel(all));
      case REACTIVE_PARALLEL -> thresholds(shape, Nodes.reactiveParallel(all));
      case RACE -> Nodes.race(all);
      case DEADLINE -> Nodes.deadline(first, all.subList(1, all.size()));
      case PIPELINE -> Nodes.pipelineSequence(all);
      case RESUMING_SEQUENCE -> Nodes.resumingSequence(all);
      case ROUND_ROBIN -> Nodes.roundRobin(all);
      case SWITCH -> switchOn(id, all);
      case UTILITY -> utility(shape, all);
      case RECOVERY -> Nodes.recovery(n, first, all.get(1));
      case RECOVER_ON -> first.recoverOn(shape.causeType(), all.get(1));
      case CARELESS ->
          CustomNode.control("careless", all).build(setup -> new Careless(id, setup.children()));
    };
  }

  private static ConditionNode test(Node node) {
    return (ConditionNode) node;
  }

  private static Node restartable(Shape shape, Node node) {
    return shape.isRestartable() ? node.restartable() : node;
  }

  private static Node unseenWrapper(Node node) {
    return Loaders.asWrapper(
        CustomNode.decorator("wrapper", node)
            .build(
                setup -> {
                  Child child = setup.child(0);
                  return (frame, starting) -> child.tick(frame);
                }));
  }

  private static Node forEach(Shape shape, Node body) {
    List<Integer> items = IntStream.range(0, shape.n()).boxed().toList();
    ForEachNode loop = Nodes.forEach(items, Key.of("item" + shape.id(), Integer.class), body);
    return shape.m() == 1 ? loop.resuming() : loop;
  }

  private static Node thresholds(Shape shape, ParallelNode plain) {
    ParallelNode node = shape.n() > 0 ? plain.succeedAt(shape.n()) : plain;
    return shape.m() > 0 ? node.failAt(shape.m()) : node;
  }

  private Node switchOn(int id, List<Node> cases) {
    Input<Integer> value = Input.from(() -> world.choose(id, cases.size() + 1));
    SwitchNode<Integer> node = Nodes.switchOn(value).when(0, cases.get(0));
    for (int i = 1; i < cases.size(); i++) {
      node = node.when(i, cases.get(i));
    }
    return node;
  }

  private Node utility(Shape shape, List<Node> children) {
    DoubleSupplier score = () -> world.choose(shape.id(), Reference.SCORES);
    Option[] options =
        children.stream().map(child -> Nodes.option(score, child)).toArray(Option[]::new);
    return Nodes.utility(options[0], Arrays.copyOfRange(options, 1, options.length))
        .margin(shape.n());
  }

  private Activity adapt(Shape shape) {
    world.adapt(shape.id());
    Brakes.Brake brake = world.brakes.forRunOf(shape);
    return new Activity() {
      @Override
      public List<Object> uses() {
        return shape.holdsMotor() ? List.of(world.motors.object(shape)) : List.of();
      }

      @Override
      public Status onStart() {
        world.begin(shape);
        return work("start");
      }

      @Override
      public Status onRunning() {
        return work("poll");
      }

      @Override
      public boolean isStopped() {
        return !shape.stopsSlowly() || brake.isStopped();
      }

      private Status work(String what) {
        Status status = world.work(what, shape);
        if (status != Status.RUNNING) {
          world.forget(shape.id());
        }
        return status;
      }

      @Override
      public void onHalt() {
        try {
          world.halt(shape.id());
          brake.apply();
        } finally {
          world.forget(shape.id());
        }
      }
    };
  }

  private final class Careless implements Behavior {
    private final int id;
    private final List<Child> children;

    Careless(int id, List<Child> children) {
      this.id = id;
      this.children = children;
    }

    @Override
    public Status tick(Frame frame, boolean starting) {
      world.call(starting ? "custom start" : "custom tick", id);
      for (Child child : children) {
        switch (world.choose(id, 6)) {
          case 0 -> child.halt(frame);
          case 1 -> child.reset(frame);
          case 2 -> world.log.add("sees " + child.status(frame));
          default -> world.log.add("gets " + child.tick(frame));
        }
      }
      return Reference.CARELESS_RESULTS.get(world.choose(id, Reference.CARELESS_RESULTS.size()));
    }

    @Override
    public void halt(Frame frame) {
      world.hook("custom halt", id);
    }
  }
}
