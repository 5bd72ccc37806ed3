package dev.espalier.benchmarks;

import static dev.espalier.benchmarks.Shape.Kind.FALLBACK;
import static dev.espalier.benchmarks.Shape.Kind.NOT;
import static dev.espalier.benchmarks.Shape.Kind.REACTIVE_FALLBACK;
import static dev.espalier.benchmarks.Shape.Kind.REACTIVE_SEQUENCE;
import static dev.espalier.benchmarks.Shape.Kind.SEQUENCE;

import java.util.List;
import java.util.Random;

/**
 * Draws a tree that nobody has tuned for. No guarded branch can fail, since gdx-ai would not try
 * the next one, and the two libraries must make the same calls.
 */
final class RandomShape {
  private final Random random;

  RandomShape(long seed) {
    random = new Random(seed);
  }

  Shape root() {
    return priorities(3 + random.nextInt(2));
  }

  private Shape priorities(int depth) {
    int guarded = 2 + random.nextInt(5);
    return Shapes.many(
        REACTIVE_FALLBACK,
        guarded + 1,
        i -> i < guarded ? REACTIVE_SEQUENCE.of(condition(), task(depth - 1)) : task(depth - 1));
  }

  private Shape task(int depth) {
    if (depth == 0) {
      return action();
    }
    return switch (random.nextInt(5)) {
      case 0 -> priorities(depth);
      case 1 -> FALLBACK.of(condition(), task(depth - 1));
      default ->
          Shapes.many(
              SEQUENCE,
              2 + random.nextInt(4),
              i -> random.nextBoolean() ? action() : task(depth - 1));
    };
  }

  private Shape condition() {
    return switch (random.nextInt(4)) {
      case 0 -> Shapes.use(any(Leaf.FLAGS));
      case 1 -> NOT.of(Shapes.use(any(Leaf.FLAGS)));
      default -> Shapes.use(any(Leaf.ZONES), random.nextInt(100));
    };
  }

  private Shape action() {
    return random.nextInt(4) == 0
        ? Shapes.use(any(Leaf.QUICK))
        : Shapes.use(any(Leaf.LONG), 1 + random.nextInt(10));
  }

  private Leaf any(List<Leaf> leaves) {
    return leaves.get(random.nextInt(leaves.size()));
  }
}
