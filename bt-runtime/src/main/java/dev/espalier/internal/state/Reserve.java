package dev.espalier.internal.state;

import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * Memory that is set aside so that stop hooks can run on a full heap. While it is lent, only a soft
 * reference holds it, so the collector frees it if, and only if, nothing else can be freed.
 */
public final class Reserve {
  /** G1 can use freed memory only by the region, which is up to a 1,024th of the heap. */
  private static final int BYTES =
      (int) Math.max(900_000, Math.min(Runtime.getRuntime().maxMemory() / 2_048, 16 << 20));

  private static volatile byte @Nullable [] held;
  private static volatile SoftReference<byte[]> lent = new SoftReference<>(null);
  private static volatile boolean forGood;

  private Reserve() {}

  /** Sets the memory aside, unless it is there already or cannot be had. */
  public static void refill() {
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

  public static void lend() {
    held = null;
  }

  public static void lendForGood() {
    forGood = true;
    lend();
  }

  public static void takeBack() {
    if (held == null && !forGood) {
      held = lent.get();
    }
  }
}
