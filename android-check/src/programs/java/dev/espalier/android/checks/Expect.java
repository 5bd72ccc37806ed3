package dev.espalier.android.checks;

/** Assertions that need no library. */
final class Expect {
  private Expect() {}

  static void that(boolean holds, String claim) {
    if (!holds) {
      throw new AssertionError("not true: " + claim);
    }
  }

  static void equal(Object actual, Object expected) {
    that(expected.equals(actual), actual + " equals " + expected);
  }

  static void contains(Object text, String part) {
    that(text.toString().contains(part), text + " contains " + part);
  }

  interface Work {
    void run() throws Exception;
  }

  static <T extends Throwable> T thrown(Class<T> type, Work work) {
    try {
      work.run();
    } catch (Throwable thrown) {
      if (type.isInstance(thrown)) {
        return type.cast(thrown);
      }
      throw new AssertionError("not a " + type, thrown);
    }
    throw new AssertionError("no " + type + " was thrown");
  }
}
