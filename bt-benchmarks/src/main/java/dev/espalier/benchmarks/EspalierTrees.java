package dev.espalier.benchmarks;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.TreeListener;
import dev.espalier.benchmarks.workload.Blueprint;
import dev.espalier.benchmarks.workload.Blueprints;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.benchmarks.workload.SimulatedRobotNodes;
import dev.espalier.benchmarks.workload.Waypoint;
import dev.espalier.debug.Recorder;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlExport;
import dev.espalier.xml.XmlTrees;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The workloads on Espalier, through annotated methods and the public API. */
final class EspalierTrees {
  static final Key<SimulatedRobot> ROBOT = Key.of("robot", SimulatedRobot.class);

  private EspalierTrees() {}

  /**
   * Gives one of the ways to build a workload: {@code dsl} binds each robot into a definition of
   * its own; {@code shared} has one definition that takes the robot from a key; {@code listener} is
   * {@code dsl} with a listener that overrides nothing, and {@code follower} with a {@link
   * Follower}; {@code recorded} has a recorder in memory; {@code xml} is {@code dsl} exported and
   * loaded again.
   */
  static Contestant of(String workload, String way) {
    Function<SimulatedRobotNodes, Node> roots = roots(workload);
    return switch (way) {
      case "dsl" -> robot -> new Ticking(Tree.of(roots.apply(SimulatedRobotNodes.of(robot))));
      case "recorded" ->
          robot ->
              new Ticking(
                  Tree.builder(roots.apply(SimulatedRobotNodes.of(robot)))
                      .listener(Recorder.inMemory(8 << 20))
                      .build());
      case "listener", "follower" -> {
        TreeListener listener = way.equals("follower") ? new Follower() : new TreeListener() {};
        yield robot ->
            new Ticking(
                Tree.builder(roots.apply(SimulatedRobotNodes.of(robot)))
                    .listener(listener)
                    .build());
      }
      case "xml" ->
          robot -> {
            SimulatedRobotNodes own = SimulatedRobotNodes.of(robot);
            NodeRegistry nodes = NodeRegistry.builtIns().with(own);
            String xml = XmlExport.tree(roots.apply(own), "Main", nodes);
            return new Ticking(Tree.of(XmlTrees.parse(xml, nodes)));
          };
      case "shared" -> {
        TreeDefinition definition =
            TreeDefinition.of(roots.apply(SimulatedRobotNodes.of(ROBOT)), ROBOT);
        yield robot -> new Ticking(Tree.builder(definition).set(ROBOT, robot).build());
      }
      default -> throw new IllegalArgumentException("there is no contestant called " + way);
    };
  }

  /** A listener that asks for every tick of every node, and does nothing with them. */
  static final class Follower implements TreeListener {
    @Override
    public void nodeStarted(Tree tree, NodeInfo node) {}

    @Override
    public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {}
  }

  /** A contestant's tree, in a form that can be reset. */
  record Ticking(Tree tree) implements Runnable {
    @Override
    public void run() {
      tree.tick();
    }
  }

  static Node root(String workload, SimulatedRobotNodes robot) {
    return roots(workload).apply(robot);
  }

  /** A blueprint is drawn once, so that timing a build does not time that. */
  private static Function<SimulatedRobotNodes, Node> roots(String workload) {
    return switch (workload) {
      case "ports" -> EspalierTrees::ports;
      case "parallel" ->
          robot ->
              Nodes.parallel(
                  robot.drive(6), Nodes.sequence(robot.plan(), robot.spin(6)), robot.report());
      case "timeout" -> robot -> robot.drive(12).timeout(Duration.ofSeconds(1));
      case "retry" -> robot -> Nodes.sequence(robot.doorOpen(), robot.drive(3)).retry(5);
      case "forEach" -> EspalierTrees::forEach;
      case "exclusive" ->
          robot ->
              Nodes.reactiveFallback(
                  Nodes.sequence(robot.doorOpen(), robot.drive(4)), robot.drive(30));
      default -> {
        Blueprint shape = Blueprints.named(workload);
        yield robot -> BlueprintNodes.of(shape, robot);
      }
    };
  }

  private static Node forEach(SimulatedRobotNodes robot) {
    Key<Integer> ticks = Key.of("ticks", Integer.class);
    return Nodes.forEach(List.of(1, 2, 3, 4), ticks, robot.drive(ticks));
  }

  private static Node ports(SimulatedRobotNodes robot) {
    Key<Waypoint> pose = Key.of("pose", Waypoint.class);
    Key<Double> value = Key.of("d0", Double.class);
    List<Node> steps =
        new ArrayList<>(List.of(robot.sense().into(value), robot.locate().into(pose)));
    for (int i = 1; i <= 17; i++) {
      Key<Double> next = Key.of("d" + i, Double.class);
      steps.add(
          switch ((i - 1) % 4) {
            case 0 -> robot.scale(value).into(next);
            case 1 -> robot.offset(value).into(next);
            case 2 -> robot.clamp(value).into(next);
            default -> robot.blend(value, pose).into(next);
          });
      value = next;
    }
    steps.add(robot.emit(value, pose));
    return Nodes.sequence(steps);
  }
}
