package dev.espalier.internal.text;

import dev.espalier.internal.platform.Platform;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What has been learnt of one class of values, so that reflection is paid for once. */
final class Profile {
  private static final int MAX_KNOWN = 4096;
  private static final Map<Class<?>, Profile> KNOWN = new ConcurrentHashMap<>();

  final String name;
  final Form form;

  /** A record's components, or whichever fields of another class can be read. */
  final List<Field> fields;

  final boolean overridesGetCause;
  final Allowance allowance = new Allowance(System::nanoTime);

  private Profile(Class<?> type) {
    List<Field> components = Platform.recordFields(type);
    name = type.getName();
    form = components == null ? Form.of(type) : Form.RECORD;
    fields = components == null ? readableFields(type) : components;
    overridesGetCause = Form.declarer(type, "getCause") != Throwable.class;
  }

  static Profile of(Class<?> type) {
    Profile known = KNOWN.get(type);
    if (known != null) {
      return known;
    }
    // A program that keeps making classes must not fill the heap through this map.
    if (KNOWN.size() >= MAX_KNOWN) {
      KNOWN.clear();
    }
    Profile made = new Profile(type);
    Profile earlier = KNOWN.putIfAbsent(type, made);
    return earlier == null ? made : earlier;
  }

  private static List<Field> readableFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    try {
      for (Class<?> c = type;
          c != null && !c.getName().startsWith("java.");
          c = c.getSuperclass()) {
        for (Field field : c.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
            field.setAccessible(true);
            fields.add(field);
          }
        }
      }
    } catch (RuntimeException | LinkageError closed) {
      // Its module is not open to ours, or a field's class is missing.
    }
    return fields;
  }
}
