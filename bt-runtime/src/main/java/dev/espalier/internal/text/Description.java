package dev.espalier.internal.text;

import dev.espalier.internal.text.Profile.Form;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes one value, and stops at the limit, so that a laser scan costs no more than a short list.
 * It begins on the caller's thread. If it needs the user's code, which may block or throw, it
 * starts again in a {@link GuardedCall}.
 */
final class Description {
  private static final int MAX_NESTING = 8;

  private final StringBuilder text = new StringBuilder();
  private final @Nullable GuardedCall guard;

  /** The class whose code could not be run, which ends the description. */
  private @Nullable Profile obstacle;

  private Description(@Nullable GuardedCall guard) {
    this.guard = guard;
  }

  static String of(Object value) {
    try {
      Description direct = new Description(null);
      String text = direct.write(value);
      if (direct.obstacle == null) {
        return text;
      }
      GuardedCall guard = new GuardedCall(direct.obstacle);
      String guarded = guard.run(() -> new Description(guard).write(value));
      return guarded != null ? guarded : tooSlow(value);
    } catch (Throwable e) {
      return "<" + value.getClass().getName() + ".toString threw " + e.getClass().getName() + ">";
    }
  }

  private static String tooSlow(Object value) {
    return "<" + value.getClass().getName() + ".toString is too slow>";
  }

  private String write(Object value) {
    forPeople(value, 0);
    return Text.shortened(text.toString(), Text.MAX_VALUE);
  }

  /** Writes arrays, collections and durations better than their own {@code toString} may. */
  private void forPeople(@Nullable Object value, int nesting) {
    if (value instanceof Duration duration) {
      add(Text.duration(duration));
    } else if (value instanceof Collection<?> items) {
      nested(value, items, nesting);
    } else if (value != null && value.getClass().isArray()) {
      IntStream indexes = IntStream.range(0, Array.getLength(value));
      Iterable<Object> items = () -> indexes.mapToObj(i -> Array.get(value, i)).iterator();
      nested(value, items, nesting);
    } else {
      asToString(value);
    }
  }

  private void nested(Object container, Iterable<?> items, int nesting) {
    if (nesting == MAX_NESTING) {
      add("[...]");
    } else {
      list(container, "[", items, item -> forPeople(item, nesting + 1), "]");
    }
  }

  private <T> void list(
      Object container, String open, Iterable<T> items, Consumer<T> write, String close) {
    if (!mayGoThrough(container)) {
      return;
    }
    Iterator<T> rest = items.iterator();
    add(open);
    // Asks again before each item, so that a slow iterator is not blamed on the item before.
    for (String comma = ""; goesOn() && mayGoThrough(container) && rest.hasNext(); comma = ", ") {
      add(comma);
      write.accept(rest.next());
    }
    add(close);
  }

  /** Writes what the value's {@code toString} would, without calling it if its form is known. */
  private void asToString(@Nullable Object value) {
    if (!goesOn()) {
      return;
    }
    if (value == null) {
      add("null");
      return;
    }
    Profile profile = Profile.of(value.getClass());
    switch (profile.form) {
      case BRIEF -> add(value.toString());
      case CHARACTERS -> add((CharSequence) value);
      case COLLECTION ->
          list(
              value,
              "[",
              (Collection<?>) value,
              item -> part(item, value, "(this Collection)"),
              "]");
      case MAP -> map((Map<?, ?>) value);
      case ENTRY -> {
        if (mayRun(profile, value)) {
          entry((Map.Entry<?, ?>) value, value);
        }
      }
      case OPTIONAL -> optional((Optional<?>) value);
      case REFERENCE -> asToString(((AtomicReference<?>) value).get());
      case RECORD -> components(value, profile);
      case THROWABLE -> {
        String message = ((Throwable) value).getMessage();
        add(profile.name).add(message == null ? "" : ": ").add(message == null ? "" : message);
      }
      case UNKNOWN -> {
        if (mayRun(profile, value)) {
          add(
              Bulk.isTooLargeToList(value)
                  ? "<" + profile.name + " is too large to describe>"
                  : String.valueOf(value.toString()));
        }
      }
    }
  }

  private <K, V> void map(Map<K, V> map) {
    // Even entrySet() may be the user's code, so it is called only once that is allowed.
    list(map, "{", () -> map.entrySet().iterator(), (Map.Entry<K, V> it) -> entry(it, map), "}");
  }

  private void entry(Map.Entry<?, ?> entry, Object map) {
    part(entry.getKey(), map, "(this Map)");
    add("=").part(entry.getValue(), map, "(this Map)");
  }

  private void part(@Nullable Object part, Object whole, String ifWhole) {
    asToString(part == whole ? ifWhole : part);
  }

  private void optional(Optional<?> optional) {
    if (optional.isPresent()) {
      add("Optional[").asToString(optional.get());
      add("]");
    } else {
      add("Optional.empty");
    }
  }

  private void components(Object record, Profile profile) {
    add(record.getClass().getSimpleName()).add("[");
    String comma = "";
    for (Field field : profile.fields) {
      try {
        add(comma).add(field.getName()).add("=").asToString(field.get(record));
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
      comma = ", ";
    }
    add("]");
  }

  private boolean mayGoThrough(Object container) {
    return container.getClass().isArray()
        || Form.isPlainContainer(container.getClass())
        || mayRun(Profile.of(container.getClass()), container);
  }

  private boolean mayRun(Profile profile, Object value) {
    if (profile.allowance.isSpent()) {
      add(tooSlow(value));
      return false;
    }
    if (guard == null || !guard.enter(profile)) {
      obstacle = profile;
      return false;
    }
    return true;
  }

  private boolean goesOn() {
    return obstacle == null && text.length() <= Text.MAX_VALUE;
  }

  /** Keeps one character too many, which shows that the text was cut. */
  private Description add(CharSequence more) {
    text.append(more, 0, Math.min(more.length(), Text.MAX_VALUE + 1 - text.length()));
    return this;
  }

  /**
   * Estimates how many items an object holds. A {@code toString} that lists millions can fill the
   * heap, and then any thread may get the error, so it is not enough to catch it.
   */
  static final class Bulk {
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
}
