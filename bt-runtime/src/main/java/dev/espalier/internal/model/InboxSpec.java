package dev.espalier.internal.model;

import dev.espalier.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A queue that each instance of a tree has.
 *
 * @param type the class of the values; for a primitive, its box
 */
public record InboxSpec<T>(String name, Class<T> type, int capacity) {
  @SuppressWarnings("unchecked") // int.class is a Class<Integer> already.
  public static <T> InboxSpec<T> of(String name, Class<T> type, int capacity) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("an inbox needs a name that is not blank");
    }
    if (capacity < 1) {
      throw new IllegalArgumentException(
          "the capacity of the inbox '" + name + "' must be at least 1, not " + capacity);
    }
    return new InboxSpec<>(name, (Class<T>) KeySpec.of(name, type, false).rawType(), capacity);
  }

  /** Says what tells it from another inbox with its name. */
  public String contents() {
    return "up to " + capacity + " of " + Text.typeName(type);
  }

  // Written out, as a record's own methods cost a cold JVM tens of milliseconds.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InboxSpec<?> that
        && name.equals(that.name)
        && type == that.type
        && capacity == that.capacity;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
