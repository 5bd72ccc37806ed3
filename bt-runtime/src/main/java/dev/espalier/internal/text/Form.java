package dev.espalier.internal.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of a class's {@code toString}. A known one can be imitated, and cut short. */
enum Form {
  /** Brief, and runs none of the user's code. */
  BRIEF,
  CHARACTERS,
  COLLECTION,
  MAP,
  ENTRY,
  OPTIONAL,
  REFERENCE,
  RECORD,
  /** An exception's class, and the message that it was made with. */
  THROWABLE,
  /** The user's own code, which may block or throw. */
  UNKNOWN;

  private static final Set<Class<?>> SCALARS =
      Set.of(
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          UUID.class);

  /** Found through instances, since many of those have no public name. */
  private static final Set<Class<?>> PLAIN_CONTAINERS =
      Stream.of(
              new ArrayList<>(),
              new ArrayDeque<>(),
              new HashSet<>(),
              new LinkedHashSet<>(),
              new HashMap<>(),
              new LinkedHashMap<>(),
              new TreeMap<>(),
              new ConcurrentHashMap<>(),
              Arrays.asList(1, 2),
              Collections.nCopies(2, 1),
              Collections.emptyList(),
              Collections.singletonList(1),
              List.of(),
              List.of(1),
              Set.of(),
              Set.of(1),
              Map.of(),
              Map.of(1, 1))
          .map(Object::getClass)
          .collect(Collectors.toSet());

  static Form of(Class<?> type) {
    if (type == String.class || type == StringBuilder.class) {
      return CHARACTERS;
    }
    Class<?> author = declarer(type, "toString");
    if (SCALARS.contains(type)
        || type.getName().startsWith("java.time.")
        || author == Enum.class
        || (author == Object.class && declarer(type, "hashCode") == Object.class)) {
      return BRIEF;
    }
    if (author == Throwable.class
        && declarer(type, "getLocalizedMessage") == Throwable.class
        && declarer(type, "getMessage") == Throwable.class) {
      return THROWABLE;
    }
    return author != null && author.getName().startsWith("java.util.") ? container(type) : UNKNOWN;
  }

  private static Form container(Class<?> type) {
    if (Collection.class.isAssignableFrom(type)) {
      return COLLECTION;
    }
    if (Map.class.isAssignableFrom(type)) {
      return MAP;
    }
    if (Map.Entry.class.isAssignableFrom(type)) {
      return ENTRY;
    }
    if (AtomicReference.class.isAssignableFrom(type)) {
      return REFERENCE;
    }
    return type == Optional.class ? OPTIONAL : UNKNOWN;
  }

  /** Says whether going through such a container takes no lock and runs none of the user's code. */
  static boolean isPlainContainer(Class<?> type) {
    return PLAIN_CONTAINERS.contains(type);
  }

  /** Finds whose version of a method a class has, unless its methods name a missing class. */
  static @Nullable Class<?> declarer(Class<?> type, String method) {
    try {
      return type.getMethod(method).getDeclaringClass();
    } catch (NoSuchMethodException | LinkageError e) {
      return null;
    }
  }
}
