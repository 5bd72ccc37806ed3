package dev.espalier.internal.model;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * Stands for an object or a lambda in a program that many trees share. Each tree has its own, at
 * this index.
 *
 * <p>There is one for each distinct object, so the wiring check tells them apart as it would the
 * objects. It is a supplier only so that it fits where one was.
 */
public final class Placeholder implements Supplier<Object>, DoubleSupplier {
  public final int index;

  /** The class of each tree's object. */
  public final Class<?> type;

  Placeholder(int index, Class<?> type) {
    this.index = index;
    this.type = type;
  }

  /** Gives the class of an object, or of those that it stands for. */
  public static Class<?> classOf(Object object) {
    return object instanceof Placeholder placeholder ? placeholder.type : object.getClass();
  }

  @Override
  public Object get() {
    throw new IllegalStateException("only a tree has this value");
  }

  @Override
  public double getAsDouble() {
    return (Double) get();
  }
}
