package android.os;

/** Stands in for Android's class, as far as the SDK's threads use it. */
public final class Process {
  public static int myTid() {
    return (int) Thread.currentThread().getId();
  }
}
