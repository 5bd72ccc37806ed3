package dev.espalier.xml;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Activity;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.WiringException;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A loaded tree on a manual clock, whose {@code Act} and {@code Check} leaves follow scripts. */
final class Rig {
  final ManualClock clock = new ManualClock();
  private final List<String> events = new ArrayList<>();
  private final Map<String, String> results = new HashMap<>();
  private final Map<String, Integer> cursors = new HashMap<>();
  NodeRegistry nodes =
      NodeRegistry.builtIns()
          .with("Act", element -> Nodes.activity(element.name(), () -> new Act(element.name())))
          .with(
              "Check",
              element ->
                  Nodes.condition(element.name(), () -> take(element.name(), "") == SUCCESS));
  Tree tree;

  /** A rig for one tree. Each leaf is given as {@code name:results}, such as {@code a:RS}. */
  static Rig of(String body, String... leaves) {
    return new Rig().leaves(leaves).load(main(body));
  }

  static String main(String body) {
    return file("<BehaviorTree ID='Main'>" + body + "</BehaviorTree>");
  }

  static String file(String trees) {
    return "<root BTCPP_format='4' main_tree_to_execute='Main'>" + trees + "</root>";
  }

  /** The text of the refusal that a file earns. */
  static String errors(String xml, NodeRegistry nodes) {
    return assertThrows(WiringException.class, () -> XmlTrees.parse(xml, nodes)).getMessage();
  }

  static String errors(String xml) {
    return errors(xml, new Rig().nodes);
  }

  Rig leaves(String... leaves) {
    for (String leaf : leaves) {
      results.put(leaf.substring(0, leaf.indexOf(':')), leaf.substring(leaf.indexOf(':') + 1));
    }
    return this;
  }

  Rig with(UnaryOperator<NodeRegistry> more) {
    nodes = more.apply(nodes);
    return this;
  }

  Rig load(String xml) {
    tree = Tree.builder(XmlTrees.parse(xml, nodes)).clock(clock).build();
    return this;
  }

  Rig set(String key, Object value) {
    tree.blackboard().set(key, value);
    return this;
  }

  Object get(String key) {
    return tree.blackboard().snapshot().get(key);
  }

  /**
   * Ticks once, and gives the leaves' calls and then the result, such as {@code a:start:R -> R}.
   */
  String tick() {
    Status status = tree.tick();
    return (String.join(" ", takeEvents())
            + " -> "
            + status.name().charAt(status == SKIPPED ? 1 : 0))
        .strip();
  }

  String tickAfter(long millis) {
    clock.advance(Duration.ofMillis(millis));
    return tick();
  }

  String halt() {
    tree.halt();
    return String.join(" ", takeEvents());
  }

  /** The message of what stops the next tick. */
  String fault() {
    return assertThrows(TickException.class, tree::tick).getMessage();
  }

  List<String> takeEvents() {
    List<String> taken = List.copyOf(events);
    events.clear();
    return taken;
  }

  private Status take(String leaf, String call) {
    String letters = results.getOrDefault(leaf, "S");
    char letter = letters.charAt((cursors.merge(leaf, 1, Integer::sum) - 1) % letters.length());
    events.add(leaf + ":" + call + letter);
    return switch (letter) {
      case 'S' -> SUCCESS;
      case 'F' -> FAILURE;
      case 'R' -> RUNNING;
      default -> throw new IllegalStateException(leaf + " broke");
    };
  }

  private final class Act implements Activity {
    private final String name;

    Act(String name) {
      this.name = name;
    }

    @Override
    public Status onStart() {
      return take(name, "start:");
    }

    @Override
    public Status onRunning() {
      return take(name, "run:");
    }

    @Override
    public void onHalt() {
      events.add(name + ":halt");
    }
  }
}
