package dev.espalier.benchmarks.workload;

import static dev.espalier.benchmarks.workload.Blueprint.Kind.FALLBACK;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.NOT;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.REACTIVE_FALLBACK;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.REACTIVE_SEQUENCE;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.SEQUENCE;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The workloads' trees. */
public final class Blueprints {
  private Blueprints() {}

  /** Gives the tree of a workload; {@code seed-7} and {@code robot-7} are grown from that seed. */
  public static Blueprint named(String workload) {
    return switch (workload) {
      case "mission" -> mission();
      case "wide" -> zones(100, i -> use(Leaf.LONG.get(i % 9), 5));
      case "deep" -> deep(0);
      case "big" -> zones(88, i -> mission());
      case "bigall" -> bigAll();
      default -> {
        long seed = Long.parseLong(workload.substring(workload.indexOf('-') + 1));
        yield workload.startsWith("robot-")
            ? RobotBlueprint.grow(seed)
            : new RandomBlueprint(new Random(seed)).root();
      }
    };
  }

  private static Blueprint mission() {
    return REACTIVE_FALLBACK.of(
        REACTIVE_SEQUENCE.of(use(Leaf.ESTOP), use(Leaf.BRAKE, 3)),
        REACTIVE_SEQUENCE.of(
            use(Leaf.OBSTACLE),
            SEQUENCE.of(use(Leaf.BRAKE, 2), use(Leaf.BACK_UP, 4), use(Leaf.SPIN, 3))),
        REACTIVE_SEQUENCE.of(
            NOT.of(use(Leaf.BATTERY_OK)),
            SEQUENCE.of(
                use(Leaf.PLAN), use(Leaf.DRIVE, 6), use(Leaf.DOCK, 3), use(Leaf.CHARGE, 8))),
        SEQUENCE.of(
            FALLBACK.of(use(Leaf.LOCALIZED), use(Leaf.SPIN, 5)),
            use(Leaf.PLAN),
            use(Leaf.DRIVE, 12),
            FALLBACK.of(use(Leaf.DOOR_OPEN), use(Leaf.OPEN_DOOR, 4)),
            use(Leaf.PICK, 5),
            use(Leaf.HOLDING),
            use(Leaf.DRIVE, 10),
            use(Leaf.PLACE, 4),
            use(Leaf.REPORT)));
  }

  private static Blueprint zones(int count, IntFunction<Blueprint> body) {
    return many(
        REACTIVE_FALLBACK,
        count,
        i -> REACTIVE_SEQUENCE.of(use(Leaf.ZONES.get(i % 4), i), body.apply(i)));
  }

  private static Blueprint deep(int level) {
    if (level == 64) {
      return use(Leaf.DRIVE, 100);
    }
    return level % 2 == 0
        ? SEQUENCE.of(use(Leaf.QUICK.get(level / 2 % 2)), deep(level + 1))
        : FALLBACK.of(use(Leaf.ZONES.get(level / 2 % 4), 100 + level), deep(level + 1));
  }

  private static Blueprint bigAll() {
    int[] n = {0};
    IntFunction<Blueprint> leaf =
        i -> {
          if (i == 8) {
            return use(Leaf.LONG.get(n[0] % 9), 1);
          }
          n[0] = (n[0] * 5 + 3) % 1021;
          return use(Leaf.ZONES.get(n[0] % 4), 200);
        };
    return many(SEQUENCE, 30, i -> many(SEQUENCE, 10, j -> many(FALLBACK, 9, leaf)));
  }

  static Blueprint many(Blueprint.Kind kind, int count, IntFunction<Blueprint> child) {
    return new Blueprint.Parent(kind, IntStream.range(0, count).mapToObj(child).toList());
  }

  static Blueprint use(Leaf leaf) {
    return use(leaf, 0);
  }

  static Blueprint use(Leaf leaf, int argument) {
    return new Blueprint.Use(leaf, argument);
  }

  /**
   * Draws a tree that nobody has tuned for. No guarded branch can fail, since gdx-ai would not try
   * the next one, and the two libraries must make the same calls.
   */
  record RandomBlueprint(Random random) {
    Blueprint root() {
      return priorities(3 + random.nextInt(2));
    }

    private Blueprint priorities(int depth) {
      int guarded = 2 + random.nextInt(5);
      return many(
          REACTIVE_FALLBACK,
          guarded + 1,
          i -> i < guarded ? REACTIVE_SEQUENCE.of(condition(), task(depth - 1)) : task(depth - 1));
    }

    private Blueprint task(int depth) {
      if (depth == 0) {
        return action();
      }
      return switch (random.nextInt(5)) {
        case 0 -> priorities(depth);
        case 1 -> FALLBACK.of(condition(), task(depth - 1));
        default ->
            many(
                SEQUENCE,
                2 + random.nextInt(4),
                i -> random.nextBoolean() ? action() : task(depth - 1));
      };
    }

    private Blueprint condition() {
      return switch (random.nextInt(4)) {
        case 0 -> use(any(Leaf.FLAGS));
        case 1 -> NOT.of(use(any(Leaf.FLAGS)));
        default -> use(any(Leaf.ZONES), random.nextInt(100));
      };
    }

    private Blueprint action() {
      return random.nextInt(4) == 0
          ? use(any(Leaf.QUICK))
          : use(any(Leaf.LONG), 1 + random.nextInt(10));
    }

    private Leaf any(List<Leaf> leaves) {
      return leaves.get(random.nextInt(leaves.size()));
    }
  }
}
