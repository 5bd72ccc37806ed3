package android.util;

/** Stands in for Android's class, and drops what the SDK logs. */
public final class Log {
  public static int println(int priority, String tag, String message) {
    return 0;
  }
}
