package dev.espalier.benchmarks.workload;

import static dev.espalier.benchmarks.workload.Blueprint.Kind.FALLBACK;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.NOT;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.REACTIVE_FALLBACK;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.REACTIVE_SEQUENCE;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.SEQUENCE;

import dev.espalier.benchmarks.workload.Blueprint.Parent;
import dev.espalier.benchmarks.workload.Blueprint.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Grows a tree such as a real robot has: 55 nodes, with nine guarded branches in front of the usual
 * job. It uses no lambda or stream, which would warm the JVM before a cold start is timed.
 */
public final class RobotBlueprint {
  public static final int NODES = 55;
  private static final int GUARDS = 9;
  private static final List<Leaf> ALARMS = List.of(Leaf.ESTOP, Leaf.OBSTACLE);
  private static final List<Leaf> NEEDS = List.of(Leaf.BATTERY_OK, Leaf.HOLDING);

  private final Random random;

  private RobotBlueprint(long seed) {
    random = new Random(seed);
  }

  public static Blueprint grow(long seed) {
    return new RobotBlueprint(seed).grow();
  }

  private Blueprint grow() {
    List<Blueprint> guards = new ArrayList<>();
    List<List<Blueprint>> jobs = new ArrayList<>();
    for (int i = 0; i < GUARDS; i++) {
      guards.add(guard());
      jobs.add(new ArrayList<>(List.of(longAction())));
    }
    jobs.add(new ArrayList<>(List.of(longAction(), step())));
    Blueprint root = assemble(guards, jobs);
    while (root.size() != NODES) {
      List<Blueprint> job = jobs.get(Math.min(GUARDS, random.nextInt(GUARDS + 3)));
      job.add(step());
      if (assemble(guards, jobs).size() > NODES) {
        job.remove(job.size() - 1);
      }
      root = assemble(guards, jobs);
    }
    return root;
  }

  private static Blueprint assemble(List<Blueprint> guards, List<List<Blueprint>> jobs) {
    List<Blueprint> branches = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      List<Blueprint> steps = jobs.get(i);
      Blueprint job = steps.size() == 1 ? steps.get(0) : new Parent(SEQUENCE, List.copyOf(steps));
      branches.add(i < GUARDS ? REACTIVE_SEQUENCE.of(guards.get(i), job) : job);
    }
    return new Parent(REACTIVE_FALLBACK, branches);
  }

  /** Each guard is seldom true, so that most ticks ask all nine. */
  private Blueprint guard() {
    return switch (random.nextInt(4)) {
      case 0 -> new Use(any(ALARMS), 0);
      case 1 -> NOT.of(new Use(any(NEEDS), 0));
      default -> new Use(any(Leaf.ZONES), random.nextInt(100));
    };
  }

  /** No step can fail, since gdx-ai would not try the next branch. */
  private Blueprint step() {
    return switch (random.nextInt(6)) {
      case 0 -> FALLBACK.of(new Use(any(Leaf.FLAGS), 0), longAction());
      case 1 -> new Use(any(Leaf.QUICK), 0);
      default -> longAction();
    };
  }

  private Blueprint longAction() {
    return new Use(any(Leaf.LONG), 2 + random.nextInt(9));
  }

  private Leaf any(List<Leaf> leaves) {
    return leaves.get(random.nextInt(leaves.size()));
  }
}
