package dev.espalier.engine;

/**
 * A step that a tick may start at. It is a class because that first call goes to every tree in the
 * JVM, and a call through a class costs less than one through an interface.
 */
abstract class Root implements Step {
  @Override
  public abstract int tick(Run run);
}
