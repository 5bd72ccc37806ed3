package dev.espalier.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks into records. Android lacks what this calls, so there it finds none. */
final class Records {
  private Records() {}

  /** Gives the fields that a record's default {@code toString} shows, or null for other classes. */
  static @Nullable List<Field> shownFields(Class<?> type) {
    try {
      if (!type.isRecord() || !hasDefaultToString(type)) {
        return null;
      }
      List<Field> fields = new ArrayList<>();
      for (RecordComponent component : type.getRecordComponents()) {
        Field field = type.getDeclaredField(component.getName());
        field.setAccessible(true);
        fields.add(field);
      }
      return fields;
    } catch (ReflectiveOperationException | IOException | RuntimeException | LinkageError closed) {
      return null;
    }
  }

  /**
   * The compiler's method is final, as a person's seldom is. Only the class file tells those two
   * apart: the compiler's calls a function from the record to a string.
   */
  private static boolean hasDefaultToString(Class<?> type)
      throws NoSuchMethodException, IOException {
    if (!Modifier.isFinal(type.getMethod("toString").getModifiers())) {
      return false;
    }
    String name = type.getName().replace('.', '/');
    try (InputStream file = type.getResourceAsStream("/" + name + ".class")) {
      return file == null
          || new String(file.readAllBytes(), UTF_8).contains("(L" + name + ";)Ljava/lang/String;");
    }
  }
}
