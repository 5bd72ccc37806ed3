package dev.espalier.internal.text;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how many items an object holds. A {@code toString} that lists millions can fill the
 * heap, and then any thread may get the error, so it is not enough to catch it.
 */
final class Bulk {
  /** An item's text takes some 64 bytes while it is built, and may have a quarter of the heap. */
  private static final double MAX_ITEMS = Runtime.getRuntime().maxMemory() / 256.0;

  private static final int MAX_DEPTH = 4;
  private int visitsLeft = 200;

  private Bulk() {}

  static boolean isTooLargeToList(Object value) {
    return new Bulk().items(value, 0) > MAX_ITEMS;
  }

  private double items(@Nullable Object value, int depth) {
    if (value == null || depth > MAX_DEPTH || visitsLeft-- <= 0) {
      return 1;
    }
    try {
      return count(value, depth + 1);
    } catch (IllegalAccessException | RuntimeException changedMeanwhile) {
      return 1;
    }
  }

  /** The first item of an array or a collection stands for the rest. */
  private double count(Object value, int depth) throws IllegalAccessException {
    if (value instanceof Object[] array) {
      return array.length == 0 ? 1 : array.length * items(array[0], depth);
    }
    if (value.getClass().isArray()) {
      // Bytes are mostly images and buffers, whose owners do not list them.
      return value instanceof byte[] ? 1 : Array.getLength(value);
    }
    if (value instanceof Optional<?> optional) {
      return items(optional.orElse(null), depth);
    }
    boolean standard = value.getClass().getName().startsWith("java.util.");
    if (standard && value instanceof Map<?, ?> map) {
      return count(map.values(), depth);
    }
    if (standard && value instanceof Collection<?> collection) {
      Iterator<?> all = collection.iterator();
      return all.hasNext() ? collection.size() * items(all.next(), depth) : 1;
    }
    // Taking the largest, not the sum, counts a list once however many fields lead to it.
    double largest = 1;
    for (Field field : Profile.of(value.getClass()).fields) {
      largest = Math.max(largest, items(field.get(value), depth));
    }
    return largest;
  }
}
