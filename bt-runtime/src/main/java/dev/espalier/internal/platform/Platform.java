package dev.espalier.internal.platform;

import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is done in one way on a desktop JVM, and in another on Android. */
public final class Platform {
  /** Whether all of Java 17's library is there, as {@link Desktop} and {@code jit} need. */
  public static final boolean IS_DESKTOP =
      // Late versions of Android have some of that library, StackWalker included.
      !"Dalvik".equals(System.getProperty("java.vm.name"))
          && find("java.lang.StackWalker", Platform.class.getClassLoader()) != null;

  /** Whether this is an FTC robot, whose SDK restarts the app if an OpMode takes 900 ms to end. */
  public static final boolean IS_FTC =
      !IS_DESKTOP
          && find("com.qualcomm.robotcore.eventloop.opmode.OpMode", Platform.class.getClassLoader())
              != null;

  private Platform() {}

  /** Finds the nearest caller of a wanted class. */
  public static @Nullable Supplier<StackTraceElement> caller(Predicate<Class<?>> wanted) {
    if (IS_DESKTOP) {
      return Desktop.caller(wanted);
    }
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      Class<?> type = find(frame.getClassName(), Platform.class.getClassLoader());
      // A class that our loader cannot see is neither ours nor the platform's.
      if (type == null || wanted.test(type)) {
        return () -> frame;
      }
    }
    return null;
  }

  /** Tells of trouble that has no caller to be thrown to. */
  public static void warn(String message, @Nullable Throwable thrown) {
    if (IS_DESKTOP) {
      Desktop.warn(message, thrown);
    } else {
      print(message, thrown);
    }
  }

  /** Writes to standard error, which Android sends to its log. */
  public static void print(String message, @Nullable Throwable thrown) {
    System.err.println(message);
    if (thrown != null) {
      thrown.printStackTrace(System.err);
    }
  }

  private static @Nullable Class<?> find(String name, @Nullable ClassLoader loader) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException | LinkageError absent) {
      return null;
    }
  }
}
