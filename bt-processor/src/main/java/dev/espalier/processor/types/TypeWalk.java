package dev.espalier.processor.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Visits the classes that a type mentions. */
public final class TypeWalk {
  private TypeWalk() {}

  /** Lists every class type in a type: itself, its arguments, their bounds and array elements. */
  public static List<DeclaredType> classesIn(TypeMirror type) {
    List<DeclaredType> found = new ArrayList<>();
    collect(type, found);
    return found;
  }

  /** Lists a type variable's bounds, leaving out {@code Object}. */
  public static List<? extends TypeMirror> bounds(TypeVariable variable) {
    TypeMirror bound = variable.getUpperBound();
    if (bound.getKind() == TypeKind.INTERSECTION) {
      return ((IntersectionType) bound).getBounds();
    }
    // Eclipse's compiler gives the variable itself where there are several bounds.
    if (bound.getKind() == TypeKind.TYPEVAR
        && ((TypeVariable) bound).asElement().equals(variable.asElement())) {
      return ((TypeParameterElement) variable.asElement()).getBounds();
    }
    return is(bound, "java.lang.Object") ? List.of() : List.of(bound);
  }

  /** Lists the type variables in scope for a class's instance members, outermost first. */
  public static List<TypeVariable> variablesOf(TypeElement type) {
    List<TypeVariable> variables = new ArrayList<>();
    if (type.getKind() == ElementKind.CLASS
        && !type.getModifiers().contains(Modifier.STATIC)
        && type.getEnclosingElement() instanceof TypeElement outer) {
      variables.addAll(variablesOf(outer));
    }
    type.getTypeParameters().forEach(parameter -> variables.add((TypeVariable) parameter.asType()));
    return variables;
  }

  /** Tells whether a type is the named class, with whatever type arguments. */
  public static boolean is(TypeMirror type, String qualifiedName) {
    return nameOf(type).equals(qualifiedName);
  }

  /** Returns a class type's qualified name, or an empty string for any other type. */
  public static String nameOf(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED ? element(type).getQualifiedName().toString() : "";
  }

  /** Returns a class type's declaration. */
  public static TypeElement element(TypeMirror type) {
    return (TypeElement) ((DeclaredType) type).asElement();
  }

  /** Returns the class that declares a member. */
  public static TypeElement ownerOf(Element member) {
    return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
  }

  /** Finds an accessor by name, since compilers do not link it for a record in a class file. */
  public static ExecutableElement accessor(RecordComponentElement component) {
    return ElementFilter.methodsIn(ownerOf(component).getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().contentEquals(component.getSimpleName()))
        .filter(method -> method.getParameters().isEmpty())
        .findFirst()
        .orElseGet(component::getAccessor);
  }

  /** Tells whether code in any package may write a type down. */
  public static boolean isPublic(TypeMirror type) {
    return classesIn(type).stream().allMatch(part -> isPublic(part.asElement()));
  }

  /** Tells whether a class is public, and so are those around it. */
  public static boolean isPublic(Element type) {
    return type.getModifiers().contains(Modifier.PUBLIC)
        && (!(type.getEnclosingElement() instanceof TypeElement outer) || isPublic(outer));
  }

  /** Tells whether a type mentions a type variable. */
  public static boolean hasVariable(@Nullable TypeMirror type) {
    return type != null
        && switch (type.getKind()) {
          case TYPEVAR -> true;
          case ARRAY -> hasVariable(((ArrayType) type).getComponentType());
          case DECLARED ->
              ((DeclaredType) type).getTypeArguments().stream().anyMatch(TypeWalk::hasVariable)
                  || (!element(type).getModifiers().contains(Modifier.STATIC)
                      && hasVariable(((DeclaredType) type).getEnclosingType()));
          case WILDCARD ->
              hasVariable(((WildcardType) type).getExtendsBound())
                  || hasVariable(((WildcardType) type).getSuperBound());
          default -> false;
        };
  }

  public static TypeMirror resolved(TypeMirror type) {
    for (DeclaredType mentioned : classesIn(type)) {
      if (mentioned.getKind() == TypeKind.ERROR) {
        throw new UnresolvedTypeException("the type " + Display.of(mentioned));
      }
    }
    return type;
  }

  private static void collect(@Nullable TypeMirror type, List<DeclaredType> found) {
    if (type == null) {
      return;
    }
    switch (type.getKind()) {
      case ERROR -> found.add((DeclaredType) type);
      case DECLARED -> {
        found.add((DeclaredType) type);
        ((DeclaredType) type).getTypeArguments().forEach(argument -> collect(argument, found));
      }
      case ARRAY -> collect(((ArrayType) type).getComponentType(), found);
      case WILDCARD -> {
        collect(((WildcardType) type).getExtendsBound(), found);
        collect(((WildcardType) type).getSuperBound(), found);
      }
      default -> {}
    }
  }
}
