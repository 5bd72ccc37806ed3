package dev.espalier.spi;

import dev.espalier.internal.model.KeySpec;
import java.lang.reflect.Type;

/**
 * Keeps a port's generic type, which a class literal cannot express. Only generated code uses it,
 * as here:
 *
 * <pre>{@code
 * PortSpec.result("result", new GenericType<List<Pose>>() {}.type())
 * }</pre>
 *
 * @param <T> the type
 */
@SuppressWarnings("UnusedTypeParameter") // It is read by reflection.
public abstract class GenericType<T> {
  /** Is for an anonymous subclass. */
  protected GenericType() {}

  /** {@return the type argument of the subclass} */
  public final Type type() {
    return KeySpec.typeArgumentOf(getClass());
  }
}
