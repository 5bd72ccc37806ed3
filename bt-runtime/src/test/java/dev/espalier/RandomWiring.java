package dev.espalier;

import dev.espalier.internal.model.Bridge;
import dev.espalier.ports.Cell;
import dev.espalier.spi.Call;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Target;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A random tree of every built-in, whose leaves write, unset and read a few keys. */
final class RandomWiring {
  private static final List<Key<Integer>> KEYS =
      List.of(Key.of("a", Integer.class), Key.of("b", Integer.class));
  private static final Duration TIME = Duration.ofMillis(10);
  private static final List<Status> AT_ONCE = List.of(Status.SUCCESS, Status.FAILURE);
  private static final List<Status> ANY =
      List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING, Status.RUNNING, Status.SKIPPED);

  final Node root;
  final List<Key<Integer>> supplied;
  final Set<String> metUnset = new HashSet<>();
  int readers;
  private final Random shape;
  private boolean mayDrive = true;
  private final Random world;
  private final Set<String> lookOnly;
  private int inputs;

  /** Makes the seed's tree, in which the named readers declare that they cope without a value. */
  RandomWiring(int seed, Set<String> lookOnly) {
    this.shape = new Random(seed * 0x9E3779B97F4A7C15L);
    this.world = new Random(shape.nextLong());
    this.lookOnly = lookOnly;
    supplied = KEYS.stream().filter(key -> shape.nextBoolean()).toList();
    root = Nodes.sequence(node(1 + shape.nextInt(4), KEYS), reader(AT_ONCE));
  }

  private Node node(int depth, List<Key<Integer>> writable) {
    if (depth == 0 || shape.nextInt(8) == 0) {
      return leaf(writable);
    }
    Supplier<Node> child = () -> node(depth - 1, writable);
    return switch (shape.nextInt(20)) {
      case 0, 1, 2, 3, 4 -> Nodes.sequence(several(child));
      case 5 -> Nodes.fallback(several(child));
      case 6 -> Nodes.reactiveSequence(several(child));
      case 7 -> Nodes.reactiveFallback(several(child));
      case 8 -> Nodes.resumingSequence(several(child));
      case 9 -> pipeline(child);
      case 10, 11 -> sideBySide(depth - 1, writable);
      case 12, 13 -> choice(child);
      case 14 -> loopOver(writable, child.get());
      default -> decorated(child.get());
    };
  }

  /** Two children that drive would fight, so only one may. */
  private Node pipeline(Supplier<Node> child) {
    boolean outside = mayDrive;
    List<Node> children = new ArrayList<>(List.of(child.get()));
    mayDrive = false;
    children.addAll(several(child));
    mayDrive = outside;
    Collections.shuffle(children, shape);
    return Nodes.pipelineSequence(children);
  }

  private List<Node> several(Supplier<Node> child) {
    List<Node> children = new ArrayList<>(List.of(child.get(), child.get()));
    if (shape.nextBoolean()) {
      children.add(child.get());
    }
    return children;
  }

  /** Each key has one branch that may write it. */
  private Node sideBySide(int depth, List<Key<Integer>> writable) {
    int size = 2 + shape.nextInt(2);
    int turn = shape.nextInt(size);
    List<Node> branches = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      int owned = (i + turn) % size;
      branches.add(node(depth, owned < writable.size() ? List.of(writable.get(owned)) : List.of()));
    }
    int kind = shape.nextInt(5);
    if (kind < 2) {
      return kind == 0
          ? Nodes.race(branches)
          : Nodes.deadline(branches.get(0), branches.subList(1, size));
    }
    ParallelNode parallel = kind == 2 ? Nodes.reactiveParallel(branches) : Nodes.parallel(branches);
    parallel = shape.nextBoolean() ? parallel.succeedAt(1 + shape.nextInt(size)) : parallel;
    return switch (shape.nextInt(6)) {
      case 0, 1 -> parallel.failAt(1 + shape.nextInt(size));
      case 2 -> parallel.failAt(input()).named(inputName());
      default -> parallel;
    };
  }

  private Node choice(Supplier<Node> child) {
    return switch (shape.nextInt(12)) {
      case 7 -> Nodes.randomSequence(several(child));
      case 8 -> Nodes.randomFallback(several(child));
      case 9, 10, 11 -> scored(several(child));
      case 0 -> Nodes.ifThenElse(condition(), child.get(), child.get());
      case 1 -> Nodes.roundRobin(several(child));
      case 2 -> Nodes.recovery(shape.nextInt(3), child.get(), child.get());
      case 3 -> shuffle(several(child));
      case 4 -> child.get().timeout(TIME).recoverOn(Exception.class, child.get());
      default -> {
        Input<Integer> value = input().map(unused -> world.nextInt(3));
        String name = inputName();
        SwitchNode<Integer> one = Nodes.switchOn(value).when(0, child.get());
        yield switch (shape.nextInt(3)) {
          case 0 -> one.named(name);
          case 1 -> one.when(1, child.get()).named(name);
          default -> one.otherwise(child.get()).named(name);
        };
      }
    };
  }

  private Node scored(List<Node> children) {
    Input<Double> score = input().mapToDouble(unused -> world.nextDouble());
    List<Option> options = children.stream().map(child -> Nodes.option(score, child)).toList();
    return (shape.nextInt(3) == 0 ? Nodes.randomSequence(options) : Nodes.utility(options))
        .named(inputName());
  }

  private Node shuffle(List<Node> children) {
    return CustomNode.control("shuffle", children)
        .build(
            setup -> {
              List<Child> all = setup.children();
              return (frame, starting) -> {
                all.get(world.nextInt(all.size())).halt(frame);
                all.get(world.nextInt(all.size())).tick(frame);
                return pick(world, ANY);
              };
            });
  }

  private Node loopOver(List<Key<Integer>> writable, Node body) {
    Key<Integer> item =
        writable.isEmpty() ? Key.local("item", Integer.class) : pick(shape, writable);
    Input<List<Integer>> list = Input.from(() -> List.of(1, 1).subList(0, world.nextInt(3)));
    ForEachNode loop = Nodes.forEach(list, item, body);
    return shape.nextBoolean() ? loop.resuming() : loop;
  }

  private Node decorated(Node child) {
    return switch (shape.nextInt(20)) {
      case 0 -> child.invert();
      case 1, 2 -> child.forceSuccess();
      case 3 -> child.forceFailure();
      case 4 -> child.retry(1 + shape.nextInt(2));
      case 5 -> child.repeat(shape.nextInt(3));
      case 6 -> child.repeat(input().map(unused -> world.nextInt(3))).named(inputName());
      case 7 -> child.retryForever();
      case 8 -> child.repeatForever().timeout(TIME.multipliedBy(2));
      case 9 -> child.untilFailure();
      case 10 -> child.timeout(time()).named(inputName());
      case 11 -> child.delay(time()).named(inputName());
      case 12 -> child.cooldown(time()).named(inputName());
      case 13 -> child.rateLimit(time()).named(inputName());
      case 14, 15 -> child.runOnce();
      case 16 -> child.skipIf(condition());
      case 17, 18 -> child.until(condition());
      default -> child.onlyWhile(condition());
    };
  }

  private Node leaf(List<Key<Integer>> writable) {
    int kind = shape.nextInt(12);
    if (kind < 3 && !writable.isEmpty()) {
      Key<Integer> key = pick(shape, writable);
      return kind == 0 ? writer(key) : Nodes.setKey(key, 1);
    }
    return switch (kind) {
      case 3, 4 -> Nodes.unsetKey(pick(shape, KEYS));
      case 5 -> condition();
      case 6 -> shape.nextBoolean() ? Nodes.waitUntil(condition()) : Nodes.waitFor(TIME);
      // Only outside parallels may every key be written, and only there is an actuator safe.
      case 7 ->
          writable.equals(KEYS) && mayDrive && shape.nextBoolean()
              ? driver()
              : Nodes.activity("work", () -> () -> pick(world, ANY));
      case 8 -> reader(ANY);
      default -> reader(AT_ONCE);
    };
  }

  private ConditionNode condition() {
    return switch (shape.nextInt(10)) {
      case 0 -> condition().and(condition());
      case 1 -> condition().or(condition());
      case 2 -> condition().latchUntil(condition());
      case 3 -> condition().invert();
      case 4 -> (ConditionNode) reader(AT_ONCE);
      case 5 -> Nodes.condition("test", world::nextBoolean);
      case 6 -> condition().rising();
      default -> Nodes.isSet(pick(shape, KEYS));
    };
  }

  /** An action that, by starting, halts the branch of any other like it. */
  private Node driver() {
    boolean instant = shape.nextBoolean();
    Call.Direct call = frame -> pick(world, instant ? AT_ONCE : ANY);
    return NodeType.action(Node.class, "drive", ports -> call)
        .is(instant ? NodeType.Feature.INSTANT : NodeType.Feature.SKIPPABLE)
        .claims("wheels")
        .build()
        .on(Target.statics(RandomWiring.class))
        .toNode();
  }

  /** Writes as it starts, as an action with {@code until} does, or else as it succeeds. */
  private Node writer(Key<Integer> key) {
    boolean early = shape.nextBoolean();
    return CustomNode.leaf("write")
        .writes("key", key)
        .build(
            setup -> {
              Cell<Integer> cell = setup.cell(key);
              return (frame, starting) -> {
                Status status = ANY.get(world.nextInt(3));
                if (early ? starting : status == Status.SUCCESS) {
                  cell.set(frame, 1);
                }
                return status;
              };
            });
  }

  private Node reader(List<Status> results) {
    String name = "read" + readers++;
    Key<Integer> key = pick(shape, KEYS);
    CustomNode node = results.equals(AT_ONCE) ? CustomNode.condition(name) : CustomNode.leaf(name);
    return (lookOnly.contains(name) ? node.mayRead("key", key) : node.reads("key", key))
        .build(
            setup -> {
              Cell<Integer> cell = setup.cell(key);
              return (frame, starting) -> {
                if (!cell.isSet(frame)) {
                  metUnset.add(name);
                }
                return pick(world, results);
              };
            });
  }

  /** An input of a built-in, which must then be given {@link #inputName}. */
  private Input<Integer> input() {
    inputs++;
    readers++;
    Key<Integer> key = pick(shape, KEYS);
    return lookOnly.contains(inputName()) ? key.orElse(1) : key;
  }

  private Input<Duration> time() {
    return input().map(unused -> TIME);
  }

  private String inputName() {
    return "input" + inputs;
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Override
  public String toString() {
    return describe(Bridge.api().defineLeniently(root, List.of(), List.of()).root())
        + ", given "
        + supplied;
  }

  private static String describe(NodeInfo node) {
    String label = node.name().equals(node.kind()) ? node.name() : node.kind() + ":" + node.name();
    return label
        + (node.ports().isEmpty() ? "" : node.ports())
        + node.children().stream()
            .map(RandomWiring::describe)
            .collect(Collectors.joining(", ", "(", ")"));
  }
}
