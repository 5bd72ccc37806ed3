package android.util;

import java.util.HashMap;
import java.util.Map;

/** Stands in for Android's class, as far as the SDK's threads use it. */
public final class LongSparseArray<E> {
  private final Map<Long, E> values = new HashMap<>();

  public void put(long key, E value) {
    values.put(key, value);
  }

  public E get(long key, E otherwise) {
    return values.getOrDefault(key, otherwise);
  }

  public void remove(long key) {
    values.remove(key);
  }
}
