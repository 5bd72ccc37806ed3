package dev.espalier.benchmarks.workload;

import static dev.espalier.benchmarks.workload.Blueprint.Kind.FALLBACK;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.NOT;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.REACTIVE_FALLBACK;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.REACTIVE_SEQUENCE;
import static dev.espalier.benchmarks.workload.Blueprint.Kind.SEQUENCE;

import java.util.List;
import java.util.Random;

/**
 * Draws a tree that nobody has tuned for. No guarded branch can fail, since gdx-ai would not try
 * the next one, and the two libraries must make the same calls.
 */
final class RandomBlueprint {
  private final Random random;

  RandomBlueprint(long seed) {
    random = new Random(seed);
  }

  Blueprint root() {
    return priorities(3 + random.nextInt(2));
  }

  private Blueprint priorities(int depth) {
    int guarded = 2 + random.nextInt(5);
    return Blueprints.many(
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
          Blueprints.many(
              SEQUENCE,
              2 + random.nextInt(4),
              i -> random.nextBoolean() ? action() : task(depth - 1));
    };
  }

  private Blueprint condition() {
    return switch (random.nextInt(4)) {
      case 0 -> Blueprints.use(any(Leaf.FLAGS));
      case 1 -> NOT.of(Blueprints.use(any(Leaf.FLAGS)));
      default -> Blueprints.use(any(Leaf.ZONES), random.nextInt(100));
    };
  }

  private Blueprint action() {
    return random.nextInt(4) == 0
        ? Blueprints.use(any(Leaf.QUICK))
        : Blueprints.use(any(Leaf.LONG), 1 + random.nextInt(10));
  }

  private Leaf any(List<Leaf> leaves) {
    return leaves.get(random.nextInt(leaves.size()));
  }
}
