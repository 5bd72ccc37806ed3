package dev.espalier.internal.platform;

/**
 * Recognises the exception by which a framework unwinds the user's code, and which it must catch by
 * its type. FTC's {@code terminateOpModeNow()} throws one.
 *
 * <p>Only its name sets it apart from a bug: it is a plain {@code RuntimeException}.
 */
public final class ForcedStops {
  private ForcedStops() {}

  public static boolean isOne(Throwable thrown) {
    if (thrown instanceof RuntimeException) {
      for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
        String name = type.getName();
        if (name.endsWith("$ForceStopException") || name.endsWith(".ForceStopException")) {
          return true;
        }
      }
    }
    return false;
  }
}
