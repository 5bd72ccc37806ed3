package android.os;

/** Stands in for Android's class, as far as the SDK's threads use it. */
public final class Debug {
  public static boolean isDebuggerConnected() {
    return false;
  }
}
