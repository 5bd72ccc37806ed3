package dev.espalier.internal.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reflection on records. On Android, desugaring has made every record a plain class. */
public final class Records {
  private Records() {}

  /** Gives a record's fields in the order of its components, or null for other classes. */
  public static @Nullable List<Field> componentsOf(Class<?> type) {
    return Platform.IS_DESKTOP ? OnDesktop.componentsOf(type) : null;
  }

  /** Gives the fields that a record's default {@code toString} shows, or null for other classes. */
  public static @Nullable List<Field> shownFields(Class<?> type) {
    return Platform.IS_DESKTOP ? OnDesktop.shownFields(type) : null;
  }

  /** Gives the classes that a sealed type permits, or none. */
  public static List<Class<?>> permittedBy(Class<?> type) {
    return Platform.IS_DESKTOP ? OnDesktop.permittedBy(type) : List.of();
  }

  /** Reads a component, through its accessor if the record's module is not open. */
  public static @Nullable Object read(Object record, Field component)
      throws ReflectiveOperationException {
    return OnDesktop.read(record, component);
  }

  /** Calls the canonical constructor. */
  public static Object create(Class<?> type, List<Field> components, @Nullable Object[] values)
      throws ReflectiveOperationException {
    return OnDesktop.create(type, components, values);
  }

  private static final class OnDesktop {
    static @Nullable List<Field> componentsOf(Class<?> type) {
      if (!type.isRecord()) {
        return null;
      }
      List<Field> fields = new ArrayList<>();
      for (RecordComponent component : type.getRecordComponents()) {
        try {
          fields.add(type.getDeclaredField(component.getName()));
        } catch (NoSuchFieldException notAsJavacMakesThem) {
          return null;
        }
      }
      return fields;
    }

    static @Nullable List<Field> shownFields(Class<?> type) {
      try {
        List<Field> fields = componentsOf(type);
        if (fields == null || !hasDefaultToString(type)) {
          return null;
        }
        for (Field field : fields) {
          field.setAccessible(true);
        }
        return fields;
      } catch (ReflectiveOperationException
          | IOException
          | RuntimeException
          | LinkageError closed) {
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
            || new String(file.readAllBytes(), UTF_8)
                .contains("(L" + name + ";)Ljava/lang/String;");
      }
    }

    static List<Class<?>> permittedBy(Class<?> type) {
      return type.isSealed() ? List.of(type.getPermittedSubclasses()) : List.of();
    }

    static @Nullable Object read(Object record, Field component)
        throws ReflectiveOperationException {
      return component.trySetAccessible()
          ? component.get(record)
          : record.getClass().getMethod(component.getName()).invoke(record);
    }

    static Object create(Class<?> type, List<Field> components, @Nullable Object[] values)
        throws ReflectiveOperationException {
      Constructor<?> canonical =
          type.getDeclaredConstructor(
              components.stream().map(Field::getType).toArray(Class<?>[]::new));
      var unused = canonical.trySetAccessible();
      return canonical.newInstance(values);
    }
  }
}
