package dev.espalier.xml.syntax;

/** Words the refusal of a tree that is within the limits, but too large for this JVM. */
public final class Heap {
  /** Less than the plainest node needs while it is loaded. */
  private static final int LEAST_BYTES_PER_NODE = 550;

  private Heap() {}

  /** Whether there is no use in trying. */
  public static boolean isTooSmallFor(long nodes) {
    return nodes * LEAST_BYTES_PER_NODE > Runtime.getRuntime().maxMemory();
  }

  public static String complaint() {
    return "too large for a heap of "
        + (Runtime.getRuntime().maxMemory() >> 20)
        + " MB; give Java more with -Xmx, or make the tree smaller";
  }
}
