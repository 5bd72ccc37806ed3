package dev.espalier.laws;

import dev.espalier.laws.Shape.Family;
import dev.espalier.laws.Shape.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Grows random trees that pass the wiring check. */
final class Shapes {
  private static final int TALL = 200;
  private static final List<Family> PARENTS =
      List.of(
          Family.CHAIN,
          Family.CHAIN,
          Family.CHAIN,
          Family.DECORATOR,
          Family.DECORATOR,
          Family.DECORATOR,
          Family.GUARD,
          Family.CONCURRENT,
          Family.CONTROL);

  private final SplittableRandom random;
  private boolean mission;
  private int nextId;
  private int nextScope = 1;

  private Shapes(SplittableRandom random) {
    this.random = random;
  }

  /** Grows a tree of roughly this many nodes. Many are of forms that the engine speeds up. */
  static Shape grow(SplittableRandom random, int size) {
    Shapes shapes = new Shapes(random);
    return switch (random.nextInt(15)) {
      case 0 -> shapes.nest(size, 0, false);
      case 3 -> shapes.nest(size, 0, true);
      case 1 -> shapes.wide(random.nextInt(5, 20));
      case 2 -> shapes.wide(random.nextInt(63, 80));
      case 4 -> shapes.priorities(random.nextInt(2, 12), 0);
      case 5 -> shapes.stages(random.nextInt(2, 4));
      case 6, 7 -> shapes.under(Kind.CAUSE_INTO, size);
      default -> shapes.any(size, 0);
    };
  }

  /** Grows a tree that has clean-ups, urgent nodes and actions that take time to stop. */
  static Shape growMission(SplittableRandom random, int size) {
    Shapes shapes = new Shapes(random);
    shapes.mission = true;
    return random.nextInt(4) == 0
        ? shapes.priorities(random.nextInt(1, 4), 0)
        : shapes.any(size, 0);
  }

  /** Grows a tree on top of so many levels that the engine takes care of its stack. */
  static Shape growTall(SplittableRandom random, int size) {
    Shapes shapes = new Shapes(random);
    shapes.nextId = TALL;
    Shape shape = random.nextInt(5) == 0 ? shapes.wide(20) : shapes.any(size, 0);
    for (int id = TALL - 1; id >= 0; id--) {
      shape = new Shape(Kind.SEQUENCE, id, 0, 0, 0, List.of(shape));
    }
    return shape;
  }

  private Shape under(Kind decorator, int size) {
    return new Shape(decorator, nextId++, 3, 0, 0, List.of(any(size, 0)));
  }

  private Shape any(int size, int scope) {
    if (size <= 1) {
      return random.nextInt(5) == 0 ? condition(scope) : leaf(scope);
    }
    if (size > 8 && random.nextInt(12) == 0) {
      return nest(random.nextInt(4, 7), scope, true);
    }
    if (size > 8 && random.nextInt(12) == 0) {
      return priorities(random.nextInt(2, 5), scope);
    }
    Kind kind = parent();
    int id = nextId++;
    List<Shape> children = new ArrayList<>();
    if (kind.family == Family.GUARD) {
      children.add(condition(scope));
    }
    int count = branchesOf(kind, size);
    for (int i = 0; i < count; i++) {
      int share = count == 1 ? size - 1 : random.nextInt(1, 2 * size / count + 1) - 1;
      children.add(any(share, kind.family == Family.CONCURRENT ? nextScope++ : scope));
    }
    boolean counting = kind == Kind.PARALLEL || kind == Kind.REACTIVE_PARALLEL;
    int n = random.nextInt(counting ? count + 1 : 4);
    int m = random.nextInt(counting ? count + 1 : 2);
    return new Shape(kind, id, n, m, scope, children);
  }

  /** Favours the decorators that take part in a stop, and the one that shows causes. */
  private Kind parent() {
    if (mission && random.nextInt(3) == 0) {
      return random.nextInt(5) == 0 ? Kind.URGENT : Kind.FINALLY_RUN;
    }
    return switch (random.nextInt(20)) {
      case 0 -> Kind.FINALLY;
      case 1 -> Kind.USES;
      case 2 -> Kind.CAUSE_INTO;
      default -> pick(PARENTS.get(random.nextInt(PARENTS.size())));
    };
  }

  private int branchesOf(Kind kind, int size) {
    return switch (kind) {
      case WAIT_UNTIL -> 0;
      case SKIP_IF, ONLY_WHILE, UNTIL, URGENT -> 1;
      case IF_THEN_ELSE, RECOVERY, RECOVER_ON, FINALLY_RUN -> 2;
      default -> kind.family == Family.DECORATOR ? 1 : random.nextInt(1, Math.min(size, 5) + 1);
    };
  }

  /** Sequences and fallbacks only, which an engine may well merge into one. */
  private Shape nest(int depth, int scope, boolean allRemember) {
    if (depth == 0) {
      return any(random.nextInt(4), scope);
    }
    Kind kind =
        !allRemember ? pick(Family.CHAIN) : random.nextBoolean() ? Kind.SEQUENCE : Kind.FALLBACK;
    int id = nextId++;
    List<Shape> children = new ArrayList<>();
    for (int before = random.nextInt(3); before > 0; before--) {
      children.add(mostlyPassed(kind, scope));
    }
    children.add(nest(depth - 1, scope, allRemember));
    for (int after = random.nextInt(3); after > 0; after--) {
      children.add(
          random.nextInt(4) == 0
              ? nest(Math.min(depth - 1, 2), scope, allRemember)
              : any(1, scope));
    }
    return new Shape(kind, id, 0, 0, scope, children);
  }

  /** A fallback of guarded branches, the commonest form of a robot's tree. */
  private Shape priorities(int count, int scope) {
    int id = nextId++;
    List<Shape> branches = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Kind kind = random.nextBoolean() ? Kind.SEQUENCE : Kind.REACTIVE_SEQUENCE;
      int branch = nextId++;
      Shape guard = guard(random.nextInt(count) >= 2, scope);
      Shape work = any(random.nextInt(mission ? 7 : 4), scope);
      branches.add(new Shape(kind, branch, 0, 0, scope, List.of(guard, work)));
    }
    branches.add(leaf(scope));
    Kind kind = random.nextInt(3) == 0 ? Kind.FALLBACK : Kind.REACTIVE_FALLBACK;
    return new Shape(kind, id, 0, 0, scope, branches);
  }

  /** A pipeline of long and one-tick actions, which share one motor if motors are supplied. */
  private Shape stages(int count) {
    int id = nextId++;
    List<Shape> stages = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Kind kind = random.nextBoolean() ? Kind.METHOD : Kind.INSTANT_METHOD;
      int scope = i * Motors.WHEN_SUPPLIED;
      stages.add(new Shape(kind, nextId++, Shape.EXCLUSIVE, World.EVEN, scope, List.of()));
    }
    return new Shape(Kind.PIPELINE, id, 0, 0, 0, stages);
  }

  private Shape guard(boolean seldomHolds, int scope) {
    if (random.nextInt(8) == 0) {
      // An action may stand first too, and may be skipped.
      return new Shape(Kind.RUN_ONCE, nextId++, 0, 0, scope, List.of(leaf(scope)));
    }
    return seldomHolds
        ? new Shape(Kind.CONDITION, nextId++, 0, World.MOSTLY_FAILS, scope, List.of())
        : condition(scope);
  }

  private Shape wide(int width) {
    Kind kind = pick(Family.CHAIN);
    int id = nextId++;
    List<Shape> children = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      children.add(random.nextInt(width) < 4 ? any(random.nextInt(4), 0) : mostlyPassed(kind, 0));
    }
    return new Shape(kind, id, 0, 0, 0, children);
  }

  /** A child that seldom ends its chain, so that ticks get to the far end and the bottom. */
  private Shape mostlyPassed(Kind chain, int scope) {
    boolean succeeds = chain == Kind.SEQUENCE || chain == Kind.REACTIVE_SEQUENCE;
    int odds = succeeds ? World.MOSTLY_SUCCEEDS : World.MOSTLY_FAILS;
    Kind kind = random.nextBoolean() ? Kind.CONDITION : Kind.METHOD;
    return new Shape(kind, nextId++, random.nextInt(4), odds, scope, List.of());
  }

  private Shape leaf(int scope) {
    Kind kind = random.nextInt(3) == 0 ? Kind.METHOD : pick(Family.LEAF);
    int flags = random.nextInt(4);
    if (mission && kind != Kind.WAIT_FOR && random.nextBoolean()) {
      flags |= random.nextBoolean() ? Shape.ASKED_IF_STOPPED : Shape.PROMISES_STOP;
    }
    return new Shape(kind, nextId++, flags, World.EVEN, scope, List.of());
  }

  private Shape condition(int scope) {
    int id = nextId++;
    if (random.nextInt(4) > 0) {
      Kind kind = random.nextBoolean() ? Kind.CONDITION : pick(Family.TEST);
      return new Shape(kind, id, random.nextInt(2), World.EVEN, scope, List.of());
    }
    Kind kind = pick(Family.LOGIC);
    List<Shape> children =
        kind == Kind.NOT || kind == Kind.RISING
            ? List.of(condition(scope))
            : List.of(condition(scope), condition(scope));
    return new Shape(kind, id, 0, 0, scope, children);
  }

  private Kind pick(Family family) {
    List<Kind> kinds = Arrays.stream(Kind.values()).filter(kind -> kind.family == family).toList();
    return kinds.get(random.nextInt(kinds.size()));
  }
}
