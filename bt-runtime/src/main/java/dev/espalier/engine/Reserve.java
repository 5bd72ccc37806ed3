package dev.espalier.engine;

import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * Memory that is set aside so that stop hooks can run on a full heap. While it is lent, only a soft
 * reference holds it, so the collector frees it if, and only if, nothing else can be freed.
 */
final class Reserve {
  /** G1 can use freed memory only by the region, which is up to a 1,024th of the heap. */
  private static final int BYTES =
      (int) Math.max(900_000, Math.min(Runtime.getRuntime().maxMemory() / 2_048, 16 << 20));

  private static volatile byte @Nullable [] held;
  private static volatile SoftReference<byte[]> lent = new SoftReference<>(null);
  private static volatile boolean forGood;

  static {
    // A stop lends the memory from within that class, and loading a class takes memory.
    Requests.load();
  }

  private Reserve() {}

  /** Sets the memory aside, unless it is there already or cannot be had. */
  static void refill() {
    takeBack();
    if (held == null && !forGood) {
      try {
        byte[] memory = new byte[BYTES];
        lent = new SoftReference<>(memory);
        held = memory;
      } catch (OutOfMemoryError stillFull) {
        // The next definition or reset tries again.
      }
    }
  }

  static void lend() {
    held = null;
  }

  static void lendForGood() {
    forGood = true;
    lend();
  }

  static void takeBack() {
    if (held == null && !forGood) {
      held = lent.get();
    }
  }
}
