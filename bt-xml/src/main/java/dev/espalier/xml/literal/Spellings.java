package dev.espalier.xml.literal;

import static java.util.stream.Collectors.joining;

import dev.espalier.xml.model.PortType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes values as literals, the same in every locale. */
public final class Spellings {
  private static final int MAX_DEPTH = 50;
  private static final long NANOS_PER_MILLI = 1_000_000;

  private Spellings() {}

  /** The plainest text that a port of this type reads back as an equal value, if there is one. */
  public static Optional<String> of(Object value, PortType type, Literals literals) {
    return Stream.<Supplier<String>>of(
            () -> plain(value), () -> "json:" + json(value, 0), value::toString)
        .flatMap(Spellings::attempt)
        .filter(text -> readsAs(text, value, type, literals))
        .findFirst();
  }

  /** Whether a port of this type reads the text as an equal value. */
  public static boolean readsAs(String text, Object value, PortType type, Literals literals) {
    try {
      return Objects.deepEquals(literals.parse(type, text), value);
    } catch (BadValue unreadable) {
      return false;
    }
  }

  private static Stream<String> attempt(Supplier<String> spelling) {
    try {
      return Stream.of(spelling.get());
    } catch (BadValue notThisWay) {
      return Stream.empty();
    }
  }

  private static String plain(Object value) {
    List<?> parts = parts(value);
    return parts == null
        ? scalar(value)
        : parts.stream().map(Spellings::scalar).collect(joining(";"));
  }

  private static String json(@Nullable Object value, int depth) {
    if (depth > MAX_DEPTH) {
      throw new BadValue("nested too deeply");
    }
    List<?> parts = parts(value);
    if (parts != null) {
      return parts.stream().map(part -> json(part, depth + 1)).collect(joining(",", "[", "]"));
    }
    String text = scalar(value);
    boolean bare =
        value instanceof Boolean || (value instanceof Number n && Double.isFinite(n.doubleValue()));
    return bare ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private static String scalar(@Nullable Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    if (value instanceof Duration duration && isWholeMillis(duration)) {
      return Long.toString(duration.toMillis());
    }
    if (value instanceof Number number && !Double.isFinite(number.doubleValue())) {
      return Scalars.text(number.doubleValue());
    }
    return String.valueOf(value);
  }

  private static boolean isWholeMillis(Duration duration) {
    return !duration.isNegative()
        && duration.getNano() % NANOS_PER_MILLI == 0
        && duration.getSeconds() < Long.MAX_VALUE / 1000;
  }

  /** The items or components of a value that has them. */
  private static @Nullable List<?> parts(@Nullable Object value) {
    if (value instanceof Collection<?> items) {
      return new ArrayList<>(items);
    }
    if (value != null && value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList();
    }
    return value instanceof Record
        ? Stream.of(value.getClass().getRecordComponents()).map(part -> read(part, value)).toList()
        : null;
  }

  private static Object read(RecordComponent component, Object record) {
    try {
      Method accessor = component.getAccessor();
      accessor.trySetAccessible();
      return accessor.invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new BadValue(record.getClass().getName() + " is out of reach", e);
    }
  }
}
