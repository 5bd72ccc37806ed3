package dev.espalier.engine;

/** Makes a node's step. It is called once per form of a program, and must do the same each time. */
@FunctionalInterface
public interface Logic {
  Step build(Assembly assembly);
}
