package dev.espalier.internal.platform;

/**
 * Gets classes ready before a tick needs them. The JVM otherwise reads, checks and initialises each
 * at its first use, which holds that tick up for as long as dozens of others take, and fails on a
 * full heap.
 *
 * <p>The static initialiser of a feature's class names what only its later ticks use. Those classes
 * must not lead back to it from their own initialisers, or two threads could wait for each other.
 */
public final class Preload {
  private Preload() {}

  public static void classes(Class<?>... types) {
    for (Class<?> type : types) {
      try {
        Class.forName(type.getName(), true, type.getClassLoader());
      } catch (ClassNotFoundException notByName) {
        // A native image knows few classes by name, and has none left to load.
      }
    }
  }
}
