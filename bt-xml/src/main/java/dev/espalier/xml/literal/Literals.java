package dev.espalier.xml.literal;

import static dev.espalier.xml.literal.Words.quote;

import dev.espalier.Status;
import dev.espalier.xml.model.PortType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;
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
 * stands in for the value. The annotation processor reads {@code @Default} with this grammar too.
 *
 * @param converters by the name of the type that each makes
 * @param access tries to make a record's constructor accessible, on behalf of some module
 */
public record Literals(
    Map<String, Function<String, ?>> converters, Consumer<AccessibleObject> access) {
  private static final int MAX_DEPTH = 100;

  public static final Literals STANDARD =
      new Literals(Map.of(), member -> {})
          .with(Object.class, text -> text)
          .with(CharSequence.class, text -> text)
          .with(String.class, text -> text)
          .with(Boolean.class, text -> Scalars.toBoolean(text.strip()))
          .with(Double.class, text -> Scalars.toDouble(number(text)))
          .with(Number.class, text -> Scalars.toDouble(number(text)))
          .with(Float.class, text -> Scalars.toFloat(number(text)))
          .with(Long.class, text -> whole(text, Long.MAX_VALUE))
          .with(Integer.class, text -> (int) whole(text, Integer.MAX_VALUE))
          .with(Short.class, text -> (short) whole(text, Short.MAX_VALUE))
          .with(Byte.class, text -> (byte) whole(text, Byte.MAX_VALUE))
          .with(Character.class, Literals::character)
          .with(Duration.class, text -> Scalars.toDuration(withoutZeroFraction(number(text))));

  public Literals with(Class<?> type, Function<String, ?> converter) {
    Map<String, Function<String, ?>> more = new HashMap<>(converters);
    more.put(PortType.of(type).name(), converter);
    return new Literals(Map.copyOf(more), access);
  }

  /** The class of this name if the standard grammar has a converter for it, or else null. */
  public static @Nullable Class<?> standardClass(String name) {
    return STANDARD.converters.containsKey(name)
        ? Class.forName(Object.class.getModule(), name)
        : null;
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
    Function<String, ?> converter = converter(type);
    if (converter != null && json instanceof Json.Scalar scalar) {
      return convert(converter, type, scalar.text());
    }
    if (!type.constants().isEmpty() && json instanceof Json.Scalar scalar) {
      return constant(type, scalar.text().strip());
    }
    String name = Words.type(type);
    PortType item = type.item().orElse(null);
    if (item != null) {
      return collect(
          type, json.asList(name).stream().map(each -> read(item, each, depth + 1)).toList());
    }
    Map<String, PortType> components = type.components();
    if (!components.isEmpty()) {
      List<Json> parts = json.asRecord(name, List.copyOf(components.keySet()));
      List<Object> values = new ArrayList<>();
      for (PortType component : components.values()) {
        values.add(read(component, parts.get(values.size()), depth + 1));
      }
      return type.javaClass().map(record -> construct(record, values)).orElse(values);
    }
    String text = json.asText(name);
    if (type.javaClass().isPresent()) {
      throw new BadValue.NoConverter(name);
    }
    return text;
  }

  /**
   * Takes spaces and a plus sign off a number. {@link Scalars} refuses both, since scripts and
   * switches must treat such text as BehaviorTree.CPP does.
   */
  public static String number(String text) {
    String bare = text.strip();
    String unsigned = bare.startsWith("+") && !bare.startsWith("+-") ? bare.substring(1) : bare;
    return Scalars.isReal(unsigned) ? unsigned : text;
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
    // BehaviorTree.CPP numbers its statuses differently, so a Status is read by name only.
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
    } catch (ReflectiveOperationException | InaccessibleObjectException e) {
      throw new BadValue(
          record.getName()
              + " is out of reach; open its package to dev.espalier.xml, or register a converter",
          e);
    }
  }

  private static long whole(String text, long max) {
    return Scalars.toLong(withoutZeroFraction(number(text)), -max - 1, max);
  }

  /** Makes {@code 3} of {@code 3.0}, and leaves any other text as it is. */
  private static String withoutZeroFraction(String text) {
    int point = text.indexOf('.');
    boolean whole =
        point > 0
            && Scalars.isInteger(text.substring(0, point))
            && text.substring(point + 1).replace("0", "").isEmpty();
    return whole ? text.substring(0, point) : text;
  }

  private static Character character(String text) {
    if (text.length() != 1) {
      throw BadValue.isNot(text, "one character");
    }
    return text.charAt(0);
  }
}
