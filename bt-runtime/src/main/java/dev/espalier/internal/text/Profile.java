package dev.espalier.internal.text;

import dev.espalier.TreeClock;
import dev.espalier.internal.platform.Records;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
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
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What has been learnt of one class of values, so that reflection is paid for once. */
final class Profile {
  private static final int MAX_KNOWN = 4096;
  private static final Map<Class<?>, Profile> KNOWN = new ConcurrentHashMap<>();

  final String name;
  final Form form;

  /** A record's components, or whichever fields of another class can be read. */
  final List<Field> fields;

  final boolean overridesGetCause;
  final Allowance allowance = new Allowance(TreeClock.system());

  private Profile(Class<?> type) {
    List<Field> components = Records.shownFields(type);
    name = type.getName();
    form = components == null ? Form.of(type) : Form.RECORD;
    fields = components == null ? readableFields(type) : components;
    overridesGetCause = Form.declarer(type, "getCause") != Throwable.class;
  }

  static Profile of(Class<?> type) {
    Profile known = KNOWN.get(type);
    if (known != null) {
      return known;
    }
    // A program that keeps making classes must not fill the heap through this map.
    if (KNOWN.size() >= MAX_KNOWN) {
      KNOWN.clear();
    }
    Profile made = new Profile(type);
    Profile earlier = KNOWN.putIfAbsent(type, made);
    return earlier == null ? made : earlier;
  }

  private static List<Field> readableFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    try {
      for (Class<?> c = type;
          c != null && !c.getName().startsWith("java.");
          c = c.getSuperclass()) {
        for (Field field : c.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
            field.setAccessible(true);
            fields.add(field);
          }
        }
      }
    } catch (RuntimeException | LinkageError closed) {
      // Its module is not open to ours, or a field's class is missing.
    }
    return fields;
  }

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

    /** Found through instances, since many of those have no public name. */
    private static final Set<Class<?>> PLAIN_CONTAINERS =
        classesOf(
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
            Map.of(1, 1));

    private static Set<Class<?>> classesOf(Object... objects) {
      Set<Class<?>> classes = new HashSet<>();
      for (Object object : objects) {
        classes.add(object.getClass());
      }
      return classes;
    }

    static Form of(Class<?> type) {
      if (type == String.class || type == StringBuilder.class) {
        return CHARACTERS;
      }
      Class<?> author = declarer(type, "toString");
      if (Text.isScalar(type)
          || type.getName().equals("java.util.UUID")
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
      return author != null && author.getName().startsWith("java.util.")
          ? container(type)
          : UNKNOWN;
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

    /**
     * Says whether going through such a container takes no lock and runs none of the user's code.
     */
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
}
