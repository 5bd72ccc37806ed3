package dev.espalier.laws;

import dev.espalier.Input;
import dev.espalier.laws.Shape.Kind;
import dev.espalier.spi.Target;
import java.util.HashMap;
import java.util.Map;

/** The objects that random trees drive, and which node drives which. */
final class Motors {
  static final int NONE = -1;

  /** How many motors there are if they are supplied. */
  static final int WHEN_SUPPLIED = 3;

  private final boolean supplied;
  private final Map<Integer, Object> objects = new HashMap<>();

  /** With supplied motors, the engine learns only at each start which nodes are rivals. */
  Motors(boolean supplied) {
    this.supplied = supplied;
  }

  /** Branches that run together share a motor only where the wiring check cannot see it. */
  int drivenBy(Shape shape) {
    if (shape.kind() == Kind.ACTIVITY && shape.id() % 3 == 0) {
      return 0;
    }
    return supplied ? shape.scope() % WHEN_SUPPLIED : shape.scope();
  }

  int heldBy(Shape shape) {
    return shape.holdsMotor() ? drivenBy(shape) : NONE;
  }

  Object object(Shape shape) {
    return objects.computeIfAbsent(drivenBy(shape), unused -> new Object());
  }

  Object objectOrInput(Shape shape) {
    return supplied ? Input.from(() -> object(shape)) : object(shape);
  }

  Target<Object> target(Shape shape) {
    return supplied ? Target.from(Input.from(() -> object(shape))) : Target.of(object(shape));
  }
}
