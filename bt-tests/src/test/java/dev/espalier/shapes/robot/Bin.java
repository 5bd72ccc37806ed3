package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A generic class. */
public class Bin<T> {
  public final Deque<T> items = new ArrayDeque<>();

  @Action
  public void put(T item) {
    items.add(item);
  }

  @Action
  public Optional<T> take() {
    return Optional.ofNullable(items.poll());
  }
}
