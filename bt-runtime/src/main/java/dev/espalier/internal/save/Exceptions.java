package dev.espalier.internal.save;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes an exception again from its class and its message, where those are all there is to it. */
final class Exceptions {
  private Exceptions() {}

  /** Gives null if the class has fields of its own, or no constructor gives that message. */
  static @Nullable Throwable remake(Class<?> type, @Nullable String message) {
    if (!Throwable.class.isAssignableFrom(type) || hasFields(type)) {
      return null;
    }
    Throwable made = create(type, message, String.class);
    made = made != null ? made : create(type, message);
    return made != null ? made : create(type, message, String.class, Throwable.class);
  }

  private static @Nullable Throwable create(
      Class<?> type, @Nullable String message, Class<?>... parameters) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(parameters);
      if (!type.getName().startsWith("java.")) {
        constructor.setAccessible(true);
      }
      Throwable made =
          (Throwable)
              constructor.newInstance(Arrays.copyOf(new Object[] {message}, parameters.length));
      return Objects.equals(made.getMessage(), message) ? made : null;
    } catch (ReflectiveOperationException | RuntimeException notThisWay) {
      return null;
    }
  }

  private static boolean hasFields(Class<?> type) {
    for (Class<?> each = type;
        each != null && !each.getName().startsWith("java.");
        each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          return true;
        }
      }
    }
    return false;
  }
}
