package dev.espalier.xml.literal;

import static dev.espalier.xml.literal.Words.quote;

import dev.espalier.Status;
import dev.espalier.xml.model.PortType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into a value of a port's type. For a type that has no class, the text is checked and
 * stands in for the value.
 *
 * @param converters by the name of the type that each makes
 * @param access tries to make a record's constructor accessible, on behalf of some module
 */
public record Literals(
    Map<String, Function<String, ?>> converters, Consumer<AccessibleObject> access) {
  private static final String JSON = "json:";
  private static final int MAX_DEPTH = 100;
  private static final int MAX_LENGTH = 1_000_000;

  public static final Literals STANDARD =
      new Literals(Map.of(), member -> {})
          .with(Object.class, text -> text)
          .with(CharSequence.class, text -> text)
          .with(String.class, text -> text)
          .with(Boolean.class, Scalars::toBoolean)
          .with(Double.class, Scalars::toDouble)
          .with(Number.class, Scalars::toDouble)
          .with(Float.class, Scalars::toFloat)
          .with(Long.class, Scalars::toLong)
          .with(Integer.class, text -> (int) whole(text, Integer.MAX_VALUE))
          .with(Short.class, text -> (short) whole(text, Short.MAX_VALUE))
          .with(Byte.class, text -> (byte) whole(text, Byte.MAX_VALUE))
          .with(Character.class, Literals::character)
          .with(Duration.class, Scalars::toDuration);

  public Literals with(Class<?> type, Function<String, ?> converter) {
    Map<String, Function<String, ?>> more = new HashMap<>(converters);
    more.put(PortType.of(type).name(), converter);
    return new Literals(Map.copyOf(more), access);
  }

  /** Whether some text is a value of this type, as far as can be told. */
  public boolean canParse(PortType type) {
    return converter(type) != null
        || type.javaClass().isEmpty()
        || type.item().isPresent()
        || !type.constants().isEmpty()
        || !type.components().isEmpty();
  }

  public Object parse(PortType type, String text) {
    return read(type, new Json.Scalar(text), 0);
  }

  private @Nullable Function<String, ?> converter(PortType type) {
    Function<String, ?> exact = converters.get(type.name());
    return exact != null
        ? exact
        : converters.get(type.javaClass().map(Class::getTypeName).orElse(""));
  }

  private Object read(PortType type, Json json, int depth) {
    if (depth > MAX_DEPTH) {
      throw new BadValue(Words.type(type) + " holds itself, so it needs a json: literal");
    }
    if (json instanceof Json.Scalar scalar) {
      return fromText(type, scalar.text(), depth);
    }
    PortType item = type.item().orElse(null);
    if (item != null && json instanceof Json.Items array) {
      return collect(
          type, array.items().stream().map(each -> read(item, each, depth + 1)).toList());
    }
    Map<String, PortType> components = type.components();
    if (components.isEmpty()) {
      String found = json instanceof Json.Items ? "array" : "object";
      throw new BadValue("a JSON " + found + " cannot be a " + Words.type(type));
    }
    List<Json> parts = parts(type, json);
    List<Object> values = new ArrayList<>();
    for (PortType component : components.values()) {
      values.add(read(component, parts.get(values.size()), depth + 1));
    }
    return type.javaClass().map(record -> construct(record, values)).orElse(values);
  }

  private Object fromText(PortType type, String text, int depth) {
    Function<String, ?> converter = converter(type);
    if (converter != null) {
      return convert(converter, type, text);
    }
    if (!type.constants().isEmpty()) {
      return constant(type, text);
    }
    if (type.item().isPresent() || !type.components().isEmpty()) {
      if (text.length() > MAX_LENGTH) {
        throw new BadValue("too long: the limit for a list or a record is 1,000,000 characters");
      }
      Json json = text.startsWith(JSON) ? Json.parse(text.substring(JSON.length())) : split(text);
      return read(type, json, depth + 1);
    }
    if (type.javaClass().isPresent()) {
      throw new BadValue(
          "text cannot be read as a "
              + Words.type(type)
              + "; write {key} for a key, or register a converter with withConverter");
    }
    return text;
  }

  private static Json split(String text) {
    List<String> items = Arrays.asList(text.split(";", -1));
    int count = items.size() - (items.get(items.size() - 1).isEmpty() ? 1 : 0);
    return new Json.Items(items.stream().limit(count).<Json>map(Json.Scalar::new).toList());
  }

  private static List<Json> parts(PortType record, Json json) {
    Set<String> names = record.components().keySet();
    if (json instanceof Json.Items array && array.items().size() == names.size()) {
      return array.items();
    }
    if (json instanceof Json.Fields object && object.fields().keySet().equals(names)) {
      return names.stream().map(name -> Objects.requireNonNull(object.fields().get(name))).toList();
    }
    throw new BadValue("a " + Words.type(record) + " is written as " + String.join(";", names));
  }

  private static Object convert(Function<String, ?> converter, PortType type, String text) {
    try {
      return Objects.requireNonNull(converter.apply(text), "its converter gave null");
    } catch (BadValue e) {
      throw e;
    } catch (RuntimeException e) {
      throw new BadValue(quote(text) + " is not a " + Words.type(type) + ": " + e, e);
    }
  }

  private static Object constant(PortType type, String text) {
    List<String> names = type.constants();
    int index = names.indexOf(text);
    // The numbers of our statuses are not those of the other library's.
    if (index < 0 && Scalars.isInteger(text) && !type.name().equals(Status.class.getName())) {
      index = (int) Scalars.toLong(text, 0, names.size() - 1L);
    }
    if (index < 0) {
      throw BadValue.isNot(text, "one of " + Words.list(names) + Words.suggestion(text, names));
    }
    Class<?> known = type.javaClass().orElse(null);
    return known == null ? text : known.getEnumConstants()[index];
  }

  private static Object collect(PortType type, List<Object> items) {
    Class<?> container = type.javaClass().orElse(List.class);
    if (container.isArray()) {
      Object array = Array.newInstance(container.componentType(), items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, items.get(i));
      }
      return array;
    }
    return container == Set.class ? Collections.unmodifiableSet(new LinkedHashSet<>(items)) : items;
  }

  private Object construct(Class<?> record, List<Object> values) {
    Class<?>[] types =
        Arrays.stream(record.getRecordComponents())
            .map(RecordComponent::getType)
            .toArray(Class<?>[]::new);
    try {
      Constructor<?> constructor = record.getDeclaredConstructor(types);
      if (!constructor.trySetAccessible()) {
        access.accept(constructor);
      }
      return constructor.newInstance(values.toArray());
    } catch (InvocationTargetException e) {
      throw new BadValue(record.getSimpleName() + " refuses these values: " + e.getCause(), e);
    } catch (ReflectiveOperationException e) {
      throw new BadValue(
          record.getName()
              + " is out of reach; open its package to dev.espalier.xml, or register a converter",
          e);
    }
  }

  private static long whole(String text, long max) {
    return Scalars.toLong(text, -max - 1, max);
  }

  private static Character character(String text) {
    if (text.length() != 1) {
      throw BadValue.isNot(text, "one character");
    }
    return text.charAt(0);
  }
}
