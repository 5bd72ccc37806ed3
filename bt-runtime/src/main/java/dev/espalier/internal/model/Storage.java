package dev.espalier.internal.model;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * Makes the cell of a key that keeps its value in a way of its own.
 *
 * @param <T> the type of the value
 */
@FunctionalInterface
public interface Storage<T> {
  /**
   * Makes the cell. This may be called several times, on any thread, and must do the same each
   * time.
   *
   * @param memory where the cell keeps all of its state
   * @param changed what the cell must fire after each write and each removal
   */
  Cell<T> create(Memory memory, Signal changed);

  /** Tells listeners that an entry changed. It costs nothing in a tree without listeners. */
  interface Signal {
    /** Reports one change. */
    void fire(Frame frame);
  }

  /** A cell that holds values of several types, and converts them for a caller outside the tree. */
  interface Loose {
    Object getAs(Frame frame, Type wanted);

    /** Says whether the value is part of the definition, and so of no instance's state. */
    default boolean isFixed() {
      return false;
    }

    /** Gives the class of the box that {@code get} would make for the value, if it would. */
    default @Nullable Class<?> boxType(Frame frame) {
      return null;
    }
  }
}
