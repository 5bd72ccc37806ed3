package dev.espalier.spi;

import dev.espalier.Input;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The object whose methods a set of generated nodes calls. Only generated code uses it, as here:
 *
 * <pre>{@code
 * return new DriveNodes(Target.of(drive));
 * }</pre>
 *
 * @param <T> the annotated type
 */
@SuppressWarnings("UnusedTypeParameter") // It makes generated code say whose nodes they are.
public final class Target<T> {
  final Source<?> source;
  final boolean bound;

  /** Its port, which all of its nodes share: read on each call, or held for a run. */
  final PortUse port;

  final PortUse heldPort;

  private final @Nullable String name;

  private Target(Source<?> source, @Nullable String name, boolean bound) {
    this.source = source;
    this.port = new PortUse(PortUse.TARGET, PortUse.Mode.READ, source, false);
    this.heldPort = new PortUse(PortUse.TARGET, PortUse.Mode.READ, source, true);
    this.name = name;
    this.bound = bound;
  }

  /** {@return this very object} */
  public static <T> Target<T> of(T object) {
    return from(Input.of(Objects.requireNonNull(object, "the object to bind is null")));
  }

  /** {@return this very object, under a name that its nodes show} */
  public static <T> Target<T> of(T object, String name) {
    return new Target<>(of(object).source, Objects.requireNonNull(name, "the name is null"), true);
  }

  /** {@return whichever object the input gives as a node starts} */
  public static <T> Target<T> from(Input<? extends T> input) {
    return new Target<>(Bridge.api().source(input), null, true);
  }

  /** {@return no object, for a test that stubs the nodes; it counts as one actuator owner} */
  public static <T> Target<T> unbound() {
    return new Target<>(new Source.Constant<>(new Object()), null, false);
  }

  /** {@return the stand-in for static members, which all share their class's actuators} */
  public static <T> Target<T> statics(Class<?> owner) {
    return new Target<>(new Source.Constant<>(owner), null, true);
  }

  String nameOf(NodeType node) {
    return name == null ? node.name() : name + "." + node.name();
  }
}
