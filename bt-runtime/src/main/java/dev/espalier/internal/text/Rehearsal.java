package dev.espalier.internal.text;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Describes one value of each form, once. Much of what that loads is the Java library's own, and
 * has no name to be loaded by.
 */
final class Rehearsal {
  private record Fields(
      boolean z, char c, byte b, short s, int i, long j, float f, double d, Object more) {}

  /** Is described on the helper thread, as the user's own code is. */
  private static final class Unknown {
    final Object[] items = {List.of(1)};

    @Override
    public String toString() {
      return "unknown " + items.length;
    }
  }

  static {
    Object containers = List.of(Optional.of(Map.of("key", 0.25)), new int[1], Duration.ZERO);
    Text.value(new Fields(true, 'c', (byte) 0, (short) 0, 0, 0, 0.5f, 0.5, containers));
    Text.value(containers);
    Text.value(new Unknown());
    Text.printable(Text.cause(new IllegalStateException("\n", new Exception())));
  }

  private Rehearsal() {}

  static void perform(List<Class<?>> valueTypes) {
    for (Class<?> type : valueTypes) {
      Profile.of(type);
    }
  }
}
