package dev.espalier.engine;

import java.util.function.Function;

/** Carries the source of a public input, without adding a method to it. */
public abstract class Sourced<T> {
  final Source<T> source;

  protected Sourced(Function<Class<?>, Source<T>> sourceForSubclass) {
    this.source = sourceForSubclass.apply(getClass());
  }

  protected Sourced(Source<T> source) {
    this.source = source;
  }
}
