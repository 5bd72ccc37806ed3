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
      load(type.getName(), type);
    }
  }

  /** Also loads their anonymous classes, in one of which javac keeps its switches over enums. */
  public static void withAnonymous(Class<?>... types) {
    classes(types);
    for (Class<?> type : types) {
      int number = 1;
      while (load(type.getName() + "$" + number, type)) {
        number++;
      }
    }
  }

  private static boolean load(String name, Class<?> neighbour) {
    try {
      Class.forName(name, true, neighbour.getClassLoader());
      return true;
    } catch (ClassNotFoundException notByName) {
      // A native image knows few classes by name, and has none left to load.
      return false;
    }
  }
}
