package dev.espalier.internal.save;

import dev.espalier.internal.state.StandInException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The forms that a value is stored in. Their order is part of the format. */
enum Form {
  NULL(Void.class),
  BOOLEAN(Boolean.class),
  BYTE(Byte.class),
  SHORT(Short.class),
  CHAR(Character.class),
  INT(Integer.class),
  LONG(Long.class),
  FLOAT(Float.class),
  DOUBLE(Double.class),
  STRING(String.class),
  DURATION(Duration.class),
  OPTIONAL(Optional.class),
  LINKED_LIST(LinkedList.class),
  LIST(ArrayList.class),
  DEQUE(ArrayDeque.class),
  SORTED_SET(TreeSet.class),
  SET(LinkedHashSet.class),
  SORTED_MAP(TreeMap.class),
  MAP(LinkedHashMap.class),
  ARRAY(Void.class),
  ENUM(Void.class),
  RECORD(Void.class),
  CODEC(Void.class),
  EXCEPTION(Void.class),
  STAND_IN(StandInException.class);

  static final List<Form> ALL = List.of(values());

  /** The class of what is read back, or {@code Void} if the stored value names it. */
  final Class<?> readAs;

  Form(Class<?> readAs) {
    this.readAs = readAs;
  }

  /** Gives the form of a value of one of Java's own types, or null. */
  static @Nullable Form ofJavas(Object value) {
    // A concurrent collection is there to be shared, which a copy of it would not be.
    if (value.getClass().getName().startsWith("java.util.concurrent.")) {
      return null;
    } else if (value instanceof SortedSet<?> set) {
      return set.comparator() == null ? SORTED_SET : null;
    } else if (value instanceof SortedMap<?, ?> map) {
      return map.comparator() == null ? SORTED_MAP : null;
    }
    for (Form form : ALL) {
      if (form.readAs == value.getClass() && form != STAND_IN) {
        return form;
      }
    }
    return value instanceof List
        ? LIST
        : value instanceof Set ? SET : value instanceof Map ? MAP : null;
  }
}
