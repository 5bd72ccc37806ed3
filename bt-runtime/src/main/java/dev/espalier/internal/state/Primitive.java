package dev.espalier.internal.state;

import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** The types that are stored unboxed, as the bits of a long or of a double. */
public enum Primitive {
  DOUBLE(Double.class),
  FLOAT(Float.class),
  LONG(Long.class),
  INT(Integer.class),
  BOOLEAN(Boolean.class);

  private final Class<?> box;

  Primitive(Class<?> box) {
    this.box = box;
  }

  public static @Nullable Primitive of(Type type) {
    for (Primitive primitive : values()) {
      if (primitive.box.equals(type)) {
        return primitive;
      }
    }
    return null;
  }

  boolean isReal() {
    return this == DOUBLE || this == FLOAT;
  }

  public long read(InPort<?> port, Frame frame) {
    if (isReal()) {
      return Double.doubleToRawLongBits(port.getDouble(frame));
    }
    return this == BOOLEAN ? (port.getBoolean(frame) ? 1 : 0) : port.getLong(frame);
  }

  long bitsOf(Object value) {
    if (isReal()) {
      return Double.doubleToRawLongBits(((Number) value).doubleValue());
    }
    return this == BOOLEAN ? ((Boolean) value ? 1 : 0) : ((Number) value).longValue();
  }

  Object box(long bits) {
    if (isReal()) {
      double real = Double.longBitsToDouble(bits);
      return this == DOUBLE ? (Object) real : (Object) (float) real;
    }
    return this == LONG ? (Object) bits : this == INT ? (Object) (int) bits : (Object) (bits != 0);
  }
}
