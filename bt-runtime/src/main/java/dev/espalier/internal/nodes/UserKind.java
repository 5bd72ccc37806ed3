package dev.espalier.internal.nodes;

import dev.espalier.internal.action.Failures;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.FlowRule;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.check.Unforeseeable;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Step;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The kind of an annotated method's nodes, or of a custom node. */
public final class UserKind extends Kind implements FlowRule, Step.Maker {
  /** The class of a generated node, by which tests stub it. */
  public final @Nullable Class<?> nodeClass;

  /** The names of a generated node's outputs, wired or not. */
  final List<String> outputs;

  /** The exceptions that a generated node's method declares or lists. */
  public final Failures failures;

  /**
   * The code that made a custom node whose origin is now a place in a file. A snapshot may name the
   * classes beside that code.
   */
  public volatile @Nullable Origin madeAt;

  private final @Nullable Kind like;
  private final Step.Maker maker;

  private UserKind(
      Signature signature,
      @Nullable Kind like,
      @Nullable Class<?> nodeClass,
      List<String> outputs,
      Failures failures,
      Step.Maker maker) {
    super(signature);
    this.failures = failures;
    this.like = like;
    this.nodeClass = nodeClass;
    this.outputs = outputs;
    this.maker = maker;
  }

  public static UserKind generated(
      Signature signature,
      Class<?> nodeClass,
      List<String> outputs,
      Failures failures,
      Step.Maker maker) {
    return new UserKind(signature, null, nodeClass, outputs, failures, maker);
  }

  public static UserKind custom(Signature signature, @Nullable Kind like, Step.Maker maker) {
    return new UserKind(signature, like, null, List.of(), Failures.NONE, maker);
  }

  /** Says whose method a node of this kind calls, if it is a generated one. */
  public Optional<String> ownerIn(Plan plan) {
    PortUse target = plan.port(PortUse.TARGET);
    if (nodeClass == null || target == null) {
      return Optional.empty();
    }
    if (target.source() instanceof KeySpec<?> key) {
      return Optional.of(key.name());
    }
    if (target.source() instanceof Source.Constant<?> fixed
        && fixed.value() instanceof Class<?> statics) {
      return Optional.of(statics.getSimpleName());
    }
    // The object's own class may be a simulation or a mock, so ask the generated one.
    String name = nodeClass.getName();
    int end = name.lastIndexOf("Nodes$");
    int start = name.lastIndexOf('.', end) + 1;
    return end <= start
        ? Optional.empty()
        : Optional.of(asVariable(simpleName(name.substring(start, end), nodeClass)));
  }

  /** Only the type that {@code of} binds tells a nested Robot.Arm from a top-level Robot_Arm. */
  private static String simpleName(String type, Class<?> nodeClass) {
    Class<?> nodeSet = type.contains("_") ? nodeClass.getEnclosingClass() : null;
    for (Method method : nodeSet == null ? new Method[0] : nodeSet.getDeclaredMethods()) {
      Class<?>[] parameters = method.getParameterTypes();
      if (method.getName().equals("of")
          && method.getReturnType() == nodeSet
          && parameters.length == 2) {
        return parameters[0].getSimpleName();
      }
    }
    return type;
  }

  /** Turns Battery, IMU and LEDStrip into battery, imu and ledStrip. */
  private static String asVariable(String type) {
    int capitals = 1;
    while (capitals < type.length()
        && Character.isUpperCase(type.charAt(capitals))
        && (capitals + 1 == type.length() || !Character.isLowerCase(type.charAt(capitals + 1)))) {
      capitals++;
    }
    return type.substring(0, capitals).toLowerCase(Locale.ROOT) + type.substring(capitals);
  }

  @Override
  public Kind flowsLike() {
    return like == null ? this : like;
  }

  @Override
  public Outcomes outcomes(Flow flow) {
    return flow.size() == 0 ? flow.leaf() : Unforeseeable.outcomes(flow);
  }

  @Override
  public Restart restart() {
    return Restart.SOMETIMES;
  }

  @Override
  public Step step(Assembly assembly) {
    return maker.step(assembly);
  }
}
