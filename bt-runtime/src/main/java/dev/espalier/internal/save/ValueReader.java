package dev.espalier.internal.save;

import dev.espalier.internal.platform.Records;
import dev.espalier.internal.state.StandInException;
import dev.espalier.internal.state.TextCodec;
import dev.espalier.internal.text.Text;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads one value. No code of a class runs before that is known to fit the declared type. */
final class ValueReader {
  private static final int NANOS_PER_SECOND = 1_000_000_000;

  private final Values values;
  private final ByteSource in;
  private final Map<Class<?>, @Nullable List<Field>> components = new HashMap<>();

  ValueReader(Values values, ByteSource in) {
    this.values = values;
    this.in = in;
  }

  @Nullable Object read(Type declared, int depth) {
    if (depth > Values.MAX_DEPTH) {
      throw Unfit.damaged();
    }
    Form form = Form.ALL.get(in.below(Form.ALL.size()));
    if (form.readAs != Void.class) {
      expect(form.readAs, declared);
    }
    Type item = Generics.argument(declared, 0, 1);
    return switch (form) {
      case NULL -> null;
      case BOOLEAN -> Boolean.valueOf(in.flag());
      case BYTE -> Byte.valueOf((byte) in.number());
      case SHORT -> Short.valueOf((short) in.number());
      case CHAR -> Character.valueOf((char) in.count());
      case INT -> Integer.valueOf((int) in.number());
      case LONG -> Long.valueOf(in.number());
      case FLOAT -> Float.valueOf((float) real());
      case DOUBLE -> Double.valueOf(real());
      case STRING -> in.text();
      case DURATION -> Duration.ofSeconds(in.number(), in.below(NANOS_PER_SECOND));
      case OPTIONAL -> Optional.ofNullable(read(item, depth + 1));
      case LINKED_LIST, LIST, DEQUE, SORTED_SET, SET ->
          collect(form, in.<@Nullable Object>list(() -> read(item, depth + 1)));
      case SORTED_MAP -> fill(new TreeMap<>(), declared, depth);
      case MAP -> fill(new LinkedHashMap<>(), declared, depth);
      case ARRAY -> readArray(declared, depth);
      case ENUM -> readConstant(named(declared));
      case RECORD -> readRecord(named(declared), depth);
      case CODEC -> readText(declared);
      case EXCEPTION -> readException(named(declared), depth);
      case STAND_IN -> new StandInException(in.list(in::name), in.text());
    };
  }

  private double real() {
    return Double.longBitsToDouble(Long.reverseBytes(in.count()));
  }

  @SuppressWarnings("JdkObsolete") // It was one when it was saved.
  private static Object collect(Form form, List<@Nullable Object> items) {
    try {
      return switch (form) {
        case LINKED_LIST -> new LinkedList<>(items);
        case DEQUE -> new ArrayDeque<>(items);
        case SORTED_SET -> new TreeSet<>(items);
        case SET -> new LinkedHashSet<>(items);
        default -> items;
      };
    } catch (RuntimeException refused) {
      throw new Unfit("its collection refuses an item: " + refused, refused);
    }
  }

  private Object fill(Map<@Nullable Object, @Nullable Object> map, Type declared, int depth) {
    for (int left = in.size(); left > 0; left--) {
      Object key = read(Generics.argument(declared, 0, 2), depth + 1);
      Object value = read(Generics.argument(declared, 1, 2), depth + 1);
      try {
        map.put(key, value);
      } catch (RuntimeException refused) {
        throw new Unfit("its map refuses a key: " + refused, refused);
      }
    }
    return map;
  }

  private Object readArray(Type declared, int depth) {
    Class<?> base = find(in.name());
    Class<?> type = Array.newInstance(base, new int[in.below(Values.MAX_DEPTH) + 1]).getClass();
    Class<?> component = expect(type, declared).getComponentType();
    List<@Nullable Object> items = in.<@Nullable Object>list(() -> read(component, depth + 1));
    if (component.isPrimitive() && items.contains(null)) {
      throw Unfit.damaged();
    }
    Object array = Array.newInstance(component, items.size());
    for (int i = 0; i < items.size(); i++) {
      Array.set(array, i, items.get(i));
    }
    return array;
  }

  private Object readConstant(Class<?> type) {
    String name = in.name();
    for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
      if (((Enum<?>) constant).name().equals(name)) {
        return constant;
      }
    }
    throw new Unfit(Text.typeName(type) + " has no constant " + name);
  }

  private Object readRecord(Class<?> type, int depth) {
    List<Field> fields = components.computeIfAbsent(type, Records::componentsOf);
    if (fields == null) {
      throw new Unfit(Text.typeName(type) + " was saved as a record, and is not one here");
    }
    List<String> missing = new ArrayList<>();
    fields.forEach(field -> missing.add(field.getName()));
    @Nullable Object[] parts = new Object[fields.size()];
    boolean same = in.size() == parts.length;
    for (int i = 0; same && i < parts.length; i++) {
      int index = missing.indexOf(in.name());
      same = index >= 0;
      if (same) {
        missing.set(index, "");
        parts[index] = read(fields.get(index).getGenericType(), depth + 1);
      }
    }
    if (!same) {
      throw new Unfit(Text.typeName(type) + " had other components when it was saved");
    }
    try {
      return Records.create(type, fields, parts);
    } catch (ReflectiveOperationException | RuntimeException thrown) {
      Throwable cause = Objects.requireNonNullElse(thrown.getCause(), thrown);
      throw new Unfit("making a " + Text.typeName(type) + " threw " + cause, cause);
    }
  }

  private Object readText(Type declared) {
    String name = in.name();
    String text = in.text();
    for (TextCodec<?> codec : values.codecs) {
      if (codec.type().getName().equals(name)) {
        Object value;
        try {
          value = codec.read(text);
        } catch (RuntimeException thrown) {
          throw new Unfit("the codec of " + name + " threw " + thrown, thrown);
        }
        expect(value.getClass(), declared);
        return value;
      }
    }
    throw new Unfit(name + " was saved with a codec. Give this builder the same codec");
  }

  private Object readException(Class<?> type, int depth) {
    Throwable made = Exceptions.remake(type, (String) read(String.class, depth + 1));
    if (made == null) {
      throw new Unfit(Text.typeName(type) + " can no longer be made from its message");
    }
    return made;
  }

  private Class<?> named(Type declared) {
    return expect(find(in.name()), declared);
  }

  private Class<?> find(String name) {
    Class<?> type = values.types.find(name);
    if (type == null) {
      throw new Unfit("it holds a " + name + ", which none of this tree's types names");
    }
    return type;
  }

  private static Class<?> expect(Class<?> found, Type declared) {
    if (!Generics.classOf(declared).isAssignableFrom(found)) {
      throw new Unfit(
          "it holds a "
              + Text.typeName(found)
              + " where this tree has a "
              + Text.typeName(declared));
    }
    return found;
  }
}
