package dev.espalier.internal.save;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.platform.Records;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hashes that are the same in every process. They tell namesakes apart, and guard nothing. */
final class Hashes {
  private static final int MAX_DEPTH = 3;
  private static final int MAX_ITEMS = 8;

  private Hashes() {}

  static long join(long hash, long more) {
    long mixed = (hash + 1) * 0x9e3779b97f4a7c15L + more;
    return (mixed ^ (mixed >>> 31)) * 0xbf58476d1ce4e5b9L;
  }

  static long of(String text) {
    long hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = join(hash, text.charAt(i));
    }
    return hash;
  }

  static long ofPorts(Plan plan) {
    long hash = 0;
    for (PortUse port : plan.ports()) {
      KeySpec<?> key = port.source().key();
      hash = join(hash, of(port.name()));
      if (key != null) {
        hash = join(hash, of(key.name()));
      } else if (port.source() instanceof Source.Constant<?> constant
          && !port.name().equals(PortUse.TARGET)) {
        hash = join(hash, ofLiteral(constant.value(), 0));
      }
    }
    return hash;
  }

  private static long ofLiteral(@Nullable Object value, int depth) {
    if (value == null || depth > MAX_DEPTH) {
      return 0;
    } else if (value instanceof String text) {
      return of(text);
    } else if (value instanceof Enum<?> constant) {
      return of(constant.name());
    } else if (value instanceof Number number) {
      return Double.doubleToLongBits(number.doubleValue());
    } else if (value instanceof Duration time) {
      return join(time.toSeconds(), time.toNanosPart());
    } else if (value instanceof Boolean || value instanceof Character) {
      return value.hashCode();
    }
    long hash = 0;
    for (Object part : partsOf(value)) {
      hash = join(hash, ofLiteral(part, depth + 1));
    }
    return hash;
  }

  private static List<?> partsOf(Object value) {
    if (value instanceof List<?> items) {
      return items.subList(0, Math.min(items.size(), MAX_ITEMS));
    }
    List<Field> components = Records.componentsOf(value.getClass());
    List<@Nullable Object> parts = new ArrayList<>();
    try {
      for (int i = 0; components != null && i < components.size(); i++) {
        parts.add(Records.read(value, components.get(i)));
      }
      return parts;
    } catch (ReflectiveOperationException closed) {
      return List.of();
    }
  }
}
