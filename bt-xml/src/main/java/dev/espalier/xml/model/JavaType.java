package dev.espalier.xml.model;

import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A type known by reflection.
 *
 * @param arguments its type arguments, or an array's item; none if it is raw
 * @param variance what a wildcard makes of it, where it is itself an argument
 */
record JavaType(Class<?> raw, List<JavaType> arguments, Variance variance) implements PortType {
  private static final Set<Class<?>> COLLECTIONS =
      Set.of(List.class, Set.class, Collection.class, Iterable.class);

  enum Variance {
    EXACT,
    EXTENDS,
    SUPER
  }

  static JavaType of(Type type) {
    return of(type, Map.of());
  }

  private static JavaType of(Type type, Map<Type, JavaType> variables) {
    if (type instanceof ParameterizedType generic) {
      List<JavaType> arguments =
          Arrays.stream(generic.getActualTypeArguments()).map(each -> of(each, variables)).toList();
      return new JavaType((Class<?>) generic.getRawType(), arguments, Variance.EXACT);
    }
    if (type instanceof GenericArrayType array) {
      JavaType item = of(array.getGenericComponentType(), variables);
      return new JavaType(item.raw.arrayType(), List.of(item), Variance.EXACT);
    }
    if (type instanceof WildcardType wildcard) {
      return wildcard.getLowerBounds().length > 0
          ? of(wildcard.getLowerBounds()[0], variables).as(Variance.SUPER)
          : of(wildcard.getUpperBounds()[0], variables).as(Variance.EXTENDS);
    }
    if (type instanceof Class<?> plain) {
      List<JavaType> item = plain.isArray() ? List.of(of(plain.componentType())) : List.of();
      return new JavaType(
          plain.isPrimitive() ? MethodType.methodType(plain).wrap().returnType() : plain,
          item,
          Variance.EXACT);
    }
    return variables.getOrDefault(type, new JavaType(Object.class, List.of(), Variance.EXTENDS));
  }

  private JavaType as(Variance other) {
    return new JavaType(raw, arguments, other);
  }

  @Override
  public String name() {
    if (arguments.isEmpty() || (raw.isArray() && raw.componentType().isPrimitive())) {
      return raw.getTypeName();
    }
    if (raw.isArray()) {
      return arguments.get(0).name() + "[]";
    }
    return arguments.stream()
        .map(JavaType::nameAsArgument)
        .collect(Collectors.joining(", ", raw.getTypeName() + "<", ">"));
  }

  private String nameAsArgument() {
    return switch (variance) {
      case EXACT -> name();
      case EXTENDS -> raw == Object.class ? "?" : "? extends " + name();
      case SUPER -> "? super " + name();
    };
  }

  @Override
  public boolean accepts(PortType other) {
    if (!(other instanceof JavaType given)) {
      return raw == Object.class || name().equals(other.name());
    }
    if (!raw.isAssignableFrom(given.raw)) {
      return false;
    }
    if (raw.isArray()) {
      return arguments.get(0).accepts(given.arguments.get(0));
    }
    JavaType seen = arguments.isEmpty() ? null : given.seenAs(raw);
    for (int i = 0; seen != null && i < seen.arguments.size(); i++) {
      if (!arguments.get(i).contains(seen.arguments.get(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean contains(JavaType given) {
    return switch (variance) {
      case EXACT -> equals(given);
      case EXTENDS -> raw == Object.class || (given.variance != Variance.SUPER && accepts(given));
      case SUPER -> given.variance != Variance.EXTENDS && given.accepts(this);
    };
  }

  /** This type as one of its supertypes, with that type's arguments filled in. */
  private @Nullable JavaType seenAs(Class<?> ancestor) {
    if (raw == ancestor) {
      return this;
    }
    List<Type> parents = new ArrayList<>(List.of(raw.getGenericInterfaces()));
    if (raw.getGenericSuperclass() != null) {
      parents.add(raw.getGenericSuperclass());
    }
    for (Type parent : parents) {
      JavaType step = of(parent, variables());
      if (ancestor.isAssignableFrom(step.raw)) {
        return step.seenAs(ancestor);
      }
    }
    return null;
  }

  private Map<Type, JavaType> variables() {
    Map<Type, JavaType> variables = new LinkedHashMap<>();
    TypeVariable<?>[] names = raw.getTypeParameters();
    for (int i = 0; i < Math.min(names.length, arguments.size()); i++) {
      variables.put(names[i], arguments.get(i));
    }
    return variables;
  }

  @Override
  public Optional<Class<?>> javaClass() {
    return Optional.of(raw);
  }

  @Override
  public Optional<PortType> item() {
    if (!raw.isArray() && !COLLECTIONS.contains(raw)) {
      return Optional.empty();
    }
    return Optional.of(arguments.isEmpty() ? ANY : arguments.get(0).as(Variance.EXACT));
  }

  @Override
  public List<String> constants() {
    return raw.isEnum()
        ? Arrays.stream(raw.getEnumConstants()).map(each -> ((Enum<?>) each).name()).toList()
        : List.of();
  }

  @Override
  public Map<String, PortType> components() {
    Map<String, PortType> components = new LinkedHashMap<>();
    if (raw.isRecord()) {
      for (RecordComponent component : raw.getRecordComponents()) {
        components.put(component.getName(), of(component.getGenericType(), variables()));
      }
    }
    return components;
  }

  @Override
  public String toString() {
    return name();
  }

  /**
   * Is written out, since a record's own costs a cold JVM tens of milliseconds on its first call.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JavaType type
        && raw == type.raw
        && variance == type.variance
        && arguments.equals(type.arguments);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * raw.hashCode() + variance.hashCode()) + arguments.hashCode();
  }
}
