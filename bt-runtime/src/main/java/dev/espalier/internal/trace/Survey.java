package dev.espalier.internal.trace;

import dev.espalier.internal.platform.Records;
import dev.espalier.internal.state.TextCodec;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Finds out what a value is made of, within a limit. It goes into no collection of the user's. */
public final class Survey {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_FROZEN_PARTS = 10_000;

  private final List<TextCodec<?>> codecs;
  private int partsLeft;
  private boolean frozen = true;
  private boolean ordered = true;

  private Survey(int parts, List<TextCodec<?>> codecs) {
    this.partsLeft = parts;
    this.codecs = codecs;
  }

  /** Says whether a value is known never to change. */
  public static boolean isFrozen(Object value) {
    Survey survey = new Survey(MAX_FROZEN_PARTS, List.of());
    return survey.covers(value) && survey.frozen;
  }

  /** Says whether a value reads the same in every JVM, which even {@code Set.of} does not. */
  public static boolean hasLastingText(Object value) {
    Survey survey = new Survey(MAX_FROZEN_PARTS, List.of());
    return survey.covers(value) && survey.ordered;
  }

  /** Says whether a value has at most so many parts, and each is plain data or has a codec. */
  public static boolean isPlain(Object value, int parts, List<TextCodec<?>> codecs) {
    return new Survey(parts, codecs).covers(value);
  }

  /** Gives the items of one of Java's own array lists, if none of them can change. */
  static @Nullable Object @Nullable [] frozenItemsOf(Object value) {
    int size = value instanceof RandomAccess ? sizeOfList(value) : -1;
    if (size < 0 || size > MAX_FROZEN_PARTS) {
      return null;
    }
    try {
      @Nullable Object[] items = ((List<?>) value).toArray();
      Survey survey = new Survey(MAX_FROZEN_PARTS, List.of());
      return survey.visitAll(Arrays.asList(items), 0) && survey.frozen ? items : null;
    } catch (ReflectiveOperationException | RuntimeException closedOrChanging) {
      return null;
    }
  }

  /** Gives the size of one of Java's own lists, and -1 for anything else. */
  public static int sizeOfList(Object value) {
    try {
      return value instanceof List<?> list && isJavas(list) ? list.size() : -1;
    } catch (RuntimeException changedMeanwhile) {
      return -1;
    }
  }

  private static boolean isJavas(Object container) {
    return container.getClass().getName().startsWith("java.util.");
  }

  private boolean covers(Object value) {
    try {
      return visit(value, 0);
    } catch (ReflectiveOperationException | RuntimeException closedOrChanging) {
      return false;
    }
  }

  private boolean visit(@Nullable Object value, int depth) throws ReflectiveOperationException {
    if (--partsLeft < 0 || depth > MAX_DEPTH) {
      return false;
    }
    if (value == null || isScalar(value) || hasCodec(value)) {
      return true;
    }
    if (value instanceof Optional<?> optional) {
      return visit(optional.orElse(null), depth + 1);
    }
    if (value instanceof Collection || value instanceof Map) {
      frozen &= value.getClass().getName().startsWith("java.util.ImmutableCollections$");
      ordered &= value instanceof List;
      return isJavas(value)
          && (value instanceof Map<?, ?> map
              ? visitAll(map.keySet(), depth) && visitAll(map.values(), depth)
              : visitAll((Collection<?>) value, depth));
    }
    return value.getClass().isArray() ? visitArray(value, depth) : visitRecord(value, depth);
  }

  private static boolean isScalar(Object value) {
    String name = value.getClass().getName();
    return value instanceof String
        || value instanceof Enum
        || value instanceof Boolean
        || value instanceof Character
        || (value instanceof Number && !name.startsWith("java.util.") && name.startsWith("java."))
        || name.startsWith("java.time.")
        || name.equals("java.util.UUID");
  }

  private boolean hasCodec(Object value) {
    for (TextCodec<?> codec : codecs) {
      if (codec.type().isInstance(value)) {
        return true;
      }
    }
    return false;
  }

  private boolean visitAll(Collection<?> items, int depth) throws ReflectiveOperationException {
    for (Object item : items) {
      if (!visit(item, depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private boolean visitArray(Object array, int depth) throws ReflectiveOperationException {
    frozen = false;
    for (int i = 0; i < Array.getLength(array); i++) {
      if (!visit(Array.get(array, i), depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private boolean visitRecord(Object value, int depth) throws ReflectiveOperationException {
    List<Field> components = Records.componentsOf(value.getClass());
    for (int i = 0; components != null && i < components.size(); i++) {
      if (!visit(Records.read(value, components.get(i)), depth + 1)) {
        return false;
      }
    }
    return components != null;
  }
}
