package dev.espalier.groot2;

import dev.espalier.internal.platform.Records;
import dev.espalier.internal.text.Text;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies a key's value into what {@link MessagePack} can write, while the tree goes on. */
final class PlainValue {
  /** These bound a value that is huge, or that contains itself. */
  static final int MAX_PARTS = 10_000;

  private static final int MAX_DEPTH = 16;
  private static final String LEFT_OUT = "...";

  private int partsLeft = MAX_PARTS;

  private PlainValue() {}

  /** Gives null for a value that cannot be read, such as a list that a node is changing. */
  static @Nullable Object of(@Nullable Object value) {
    try {
      return new PlainValue().copy(value, 0);
    } catch (RuntimeException | IllegalAccessException unreadable) {
      return null;
    }
  }

  private @Nullable Object copy(@Nullable Object value, int depth) throws IllegalAccessException {
    partsLeft--;
    if (value == null || value instanceof Boolean) {
      return value;
    } else if (value instanceof Double || value instanceof Float) {
      return ((Number) value).doubleValue();
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte) {
      return ((Number) value).longValue();
    } else if (depth == MAX_DEPTH || partsLeft < 0) {
      return LEFT_OUT;
    } else if (value instanceof Collection<?> items) {
      return list(items.iterator(), depth);
    } else if (value.getClass().isArray()) {
      IntStream indexes = IntStream.range(0, Array.getLength(value));
      return list(indexes.mapToObj(i -> Array.get(value, i)).iterator(), depth);
    } else if (value instanceof Map<?, ?> map) {
      return map(map, depth);
    }
    List<Field> fields = Records.shownFields(value.getClass());
    return fields == null ? Text.value(value) : record(value, fields, depth);
  }

  private Object list(Iterator<?> items, int depth) throws IllegalAccessException {
    List<@Nullable Object> list = new ArrayList<>();
    while (items.hasNext() && partsLeft > 0) {
      list.add(copy(items.next(), depth + 1));
    }
    if (items.hasNext()) {
      list.add(LEFT_OUT);
    }
    return list;
  }

  private Object map(Map<?, ?> entries, int depth) throws IllegalAccessException {
    Map<String, @Nullable Object> map = new TreeMap<>();
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      if (partsLeft <= 0) {
        map.put(LEFT_OUT, LEFT_OUT);
        break;
      }
      Object key = entry.getKey();
      map.put(key == null ? "null" : Text.value(key), copy(entry.getValue(), depth + 1));
    }
    return map;
  }

  /** It reads fields, since an accessor is the user's code, and might block. */
  private Object record(Object value, List<Field> fields, int depth) throws IllegalAccessException {
    Map<String, @Nullable Object> map = new TreeMap<>();
    map.put("__type", value.getClass().getSimpleName());
    for (Field field : fields) {
      if (!field.trySetAccessible()) {
        return Text.value(value);
      }
      map.put(field.getName(), copy(field.get(value), depth + 1));
    }
    return map;
  }
}
