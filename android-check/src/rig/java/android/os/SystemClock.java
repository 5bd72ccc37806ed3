package android.os;

/** Stands in for Android's class, as far as the SDK's gamepads use it. */
public final class SystemClock {
  public static long uptimeMillis() {
    return System.nanoTime() / 1_000_000;
  }
}
