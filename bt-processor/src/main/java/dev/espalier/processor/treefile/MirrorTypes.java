package dev.espalier.processor.treefile;

import com.palantir.javapoet.TypeName;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.model.PortType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Shows the compiler's types to the loader as it will see them when the program runs. */
record MirrorTypes(Elements elements, Types types, List<TypeMirror> converted) {
  private static final Set<String> COLLECTIONS =
      Set.of("java.util.List", "java.util.Set", "java.util.Collection", "java.lang.Iterable");

  /** Stands for a class that no text can be read as, so that the loader refuses its literals. */
  private interface Unreadable {}

  /** Describes a port. Generated nodes erase a type that has a variable in it. */
  PortType ofPort(TypeMirror type) {
    return of(TypeWalk.hasVariable(type) ? types.erasure(type) : type);
  }

  private PortType of(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED, ARRAY -> new Mirrored(type);
      case WILDCARD -> {
        var wildcard = (WildcardType) type;
        TypeMirror bound =
            wildcard.getSuperBound() != null
                ? wildcard.getSuperBound()
                : wildcard.getExtendsBound();
        yield bound == null ? PortType.ANY : of(bound);
      }
      default ->
          type.getKind().isPrimitive()
              ? of(types.boxedClass((PrimitiveType) type).asType())
              : PortType.ANY;
    };
  }

  /** Gives the compiler's type for one of ours, or for that of a built-in node's port. */
  TypeMirror mirror(PortType type) {
    if (type instanceof Mirrored mirrored) {
      return mirrored.type;
    }
    var element = elements.getTypeElement(type.javaClass().orElse(Object.class).getName());
    return types.getDeclaredType(
        element, type.item().stream().map(this::mirror).toArray(TypeMirror[]::new));
  }

  /** Tells whether an argument meant for one of these types could be passed for another. */
  boolean areConfusable(List<TypeMirror> all) {
    for (int i = 0; i < all.size(); i++) {
      for (TypeMirror earlier : all.subList(0, i)) {
        if (passesFor(earlier, all.get(i)) || passesFor(all.get(i), earlier)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean passesFor(TypeMirror given, TypeMirror wanted) {
    if (TypeName.get(given).isBoxedPrimitive() && TypeName.get(wanted).isBoxedPrimitive()) {
      return types.isAssignable(types.unboxedType(given), types.unboxedType(wanted));
    }
    // A List<String> is both a List<? extends CharSequence> and a Collection<String>.
    return (hasWildcard(given) || hasWildcard(wanted))
        ? types.isAssignable(types.erasure(given), types.erasure(wanted))
        : types.isAssignable(given, wanted);
  }

  private static boolean hasWildcard(TypeMirror type) {
    return TypeWalk.classesIn(type).stream()
        .flatMap(part -> part.getTypeArguments().stream())
        .anyMatch(argument -> argument.getKind() == TypeKind.WILDCARD);
  }

  private final class Mirrored implements PortType {
    private final TypeMirror type;
    private final String name;

    Mirrored(TypeMirror type) {
      this.type = type;
      this.name = TypeName.get(type).toString();
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public boolean accepts(PortType other) {
      return name.equals(other.name()) || types.isAssignable(mirror(other), type);
    }

    private boolean isConverted() {
      return converted.stream()
          .anyMatch(own -> types.isSameType(types.erasure(own), types.erasure(type)));
    }

    @Override
    public Optional<Class<?>> javaClass() {
      Class<?> scalar = Literals.standardClass(name);
      if (scalar != null) {
        return Optional.of(scalar);
      }
      boolean readable =
          isConverted() || item().isPresent() || !constants().isEmpty() || !components().isEmpty();
      return readable ? Optional.empty() : Optional.of(Unreadable.class);
    }

    @Override
    public Optional<PortType> item() {
      if (isConverted()) {
        return Optional.empty();
      }
      if (type.getKind() == TypeKind.ARRAY) {
        return Optional.of(of(((ArrayType) type).getComponentType()));
      }
      if (!COLLECTIONS.contains(TypeWalk.nameOf(type))) {
        return Optional.empty();
      }
      var arguments = ((DeclaredType) type).getTypeArguments();
      return Optional.of(arguments.isEmpty() ? ANY : of(arguments.get(0)));
    }

    @Override
    public List<String> constants() {
      if (type.getKind() != TypeKind.DECLARED || isConverted()) {
        return List.of();
      }
      return TypeWalk.element(type).getEnclosedElements().stream()
          .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
          .map(constant -> constant.getSimpleName().toString())
          .toList();
    }

    @Override
    public Map<String, PortType> components() {
      Map<String, PortType> components = new LinkedHashMap<>();
      if (type.getKind() == TypeKind.DECLARED && !isConverted()) {
        var members = TypeWalk.element(type).getEnclosedElements();
        for (var component : ElementFilter.recordComponentsIn(members)) {
          var accessor =
              (ExecutableType) types.asMemberOf((DeclaredType) type, TypeWalk.accessor(component));
          components.put(component.getSimpleName().toString(), of(accessor.getReturnType()));
        }
      }
      return components;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Mirrored mirrored && name.equals(mirrored.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
