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
    return switch (this) {
      case DOUBLE -> Double.valueOf(Double.longBitsToDouble(bits));
      case FLOAT -> Float.valueOf((float) Double.longBitsToDouble(bits));
      case LONG -> Long.valueOf(bits);
      case INT -> Integer.valueOf((int) bits);
      case BOOLEAN -> Boolean.valueOf(bits != 0);
    };
  }
}
