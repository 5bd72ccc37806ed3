package dev.espalier;

import dev.espalier.internal.model.InboxSpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A queue through which other code sends values to a tree. It is bounded, and each tree that reads
 * it has its own. A key keeps only the last value that was posted; an inbox keeps each one, in
 * order, until a node takes it.
 *
 * <pre>{@code
 * Inbox<Pose> orders = Inbox.of("orders", Pose.class);
 * Tree tree = Tree.of(sequence(receive(orders, GOAL), drive.moveTo(GOAL)).repeatForever());
 * boolean accepted = tree.send(orders, TABLE); // from any thread
 * }</pre>
 *
 * <p>Inboxes with the same name are the same queue, and must have the same type and capacity.
 *
 * @param <T> the type of the values
 */
public final class Inbox<T> {
  private static final int DEFAULT_CAPACITY = 1024;

  final InboxSpec<T> spec;

  private Inbox(InboxSpec<T> spec) {
    this.spec = spec;
  }

  /**
   * Makes the inbox with this name, in which 1,024 values can wait.
   *
   * <pre>{@code
   * static final Inbox<Pose> ORDERS = Inbox.of("orders", Pose.class);
   * }</pre>
   */
  public static <T> Inbox<T> of(String name, Class<T> type) {
    return of(name, type, DEFAULT_CAPACITY);
  }

  /**
   * Makes the inbox with this name, in which this many values can wait. Its memory grows with the
   * values that do wait, and not with its capacity.
   *
   * <pre>{@code
   * static final Inbox<Pose> ORDERS = Inbox.of("orders", Pose.class, 10);
   * }</pre>
   *
   * @throws IllegalArgumentException if the name is blank, or the capacity is less than 1
   */
  public static <T> Inbox<T> of(String name, Class<T> type, int capacity) {
    return new Inbox<>(
        InboxSpec.of(
            Objects.requireNonNull(name, "the inbox's name is null"),
            Objects.requireNonNull(type, "the type is null"),
            capacity));
  }

  /** {@return the name} */
  public String name() {
    return spec.name();
  }

  /** {@return how many values can wait in one tree} */
  public int capacity() {
    return spec.capacity();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Inbox<?> inbox && spec.equals(inbox.spec);
  }

  @Override
  public int hashCode() {
    return spec.hashCode();
  }

  @Override
  public String toString() {
    return name();
  }
}
