package dev.espalier.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Does without {@code computeIfAbsent}, whose lambda a cold JVM would first have to make. */
public final class Multimap {
  private Multimap() {}

  /** Gives the list that a map has for a key, after adding an empty one if it has none. */
  public static <K, V> List<V> listAt(Map<K, List<V>> map, K key) {
    List<V> list = map.get(key);
    if (list == null) {
      list = new ArrayList<>(2);
      map.put(key, list);
    }
    return list;
  }
}
