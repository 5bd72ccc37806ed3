package dev.espalier.processor.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Answers questions about one annotated type and its members, and collects their errors. */
public final class Scope {
  public final Elements elements;
  public final Types types;
  public final TypeElement origin;
  public final TypeElement target;
  final PackageElement home;
  public final List<Problem> problems = new ArrayList<>();
  private final Map<TypeElement, List<TypeElement>> hierarchies = new HashMap<>();
  private final Map<TypeElement, Map<String, List<Element>>> members = new HashMap<>();

  public Scope(Elements elements, Types types, TypeElement origin, TypeElement target) {
    this.elements = elements;
    this.types = types;
    this.origin = origin;
    this.target = target;
    this.home = elements.getPackageOf(origin);
  }

  public void report(Element element, Message message, Object... arguments) {
    problems.add(Problem.of(element, message, arguments));
  }

  public boolean isMirror() {
    return !origin.equals(target);
  }

  public String packageName() {
    return home.getQualifiedName().toString();
  }

  /** Names the generated class's package for a message. */
  public String place() {
    return home.isUnnamed() ? "the unnamed package" : "package " + packageName();
  }

  /** Tells whether generated code may name a type or call a member. */
  public boolean canSee(Element element) {
    Set<Modifier> modifiers = element.getModifiers();
    if (modifiers.contains(Modifier.PRIVATE)
        || (element instanceof TypeElement
            && element.getEnclosingElement() instanceof TypeElement outer
            && !canSee(outer))) {
      return false;
    }
    return modifiers.contains(Modifier.PUBLIC)
        || elements.getPackageOf(element).getQualifiedName().contentEquals(packageName());
  }

  /** Checks that generated code can name a type. */
  public void requireVisible(TypeMirror type, Element user) {
    for (DeclaredType mentioned : TypeWalk.classesIn(TypeWalk.resolved(type))) {
      if (!canSee(mentioned.asElement())) {
        report(user, Message.HIDDEN_TYPE, user, mentioned.asElement(), place());
      }
    }
  }

  /** Returns a member's type with the target's type arguments filled in. */
  public TypeMirror typeOf(Element member) {
    return typeOf(member, target);
  }

  /** Tells whether a member belongs to the {@code NodesFor} interface, and not to its target. */
  public boolean isOfMirror(Element member) {
    TypeElement owner = TypeWalk.ownerOf(member);
    return isMirror() && hierarchy(origin).contains(owner) && !hierarchy(target).contains(owner);
  }

  /** Returns the {@code NodesFor} interface, with the target's type variables if it has as many. */
  public DeclaredType mirrorType() {
    List<TypeVariable> variables = TypeWalk.variablesOf(target);
    return variables.isEmpty() || variables.size() != origin.getTypeParameters().size()
        ? (DeclaredType) origin.asType()
        : types.getDeclaredType(origin, variables.toArray(TypeMirror[]::new));
  }

  public TypeMirror typeOf(Element member, TypeElement owner) {
    if (owner.equals(target) && isOfMirror(member)) {
      return types.asMemberOf(mirrorType(), member);
    }
    return TypeWalk.ownerOf(member).equals(owner) || member.getModifiers().contains(Modifier.STATIC)
        ? member.asType()
        : types.asMemberOf((DeclaredType) owner.asType(), member);
  }

  /** Returns a component's type with the record's type arguments filled in. */
  public TypeMirror componentType(DeclaredType record, Element component) {
    TypeMirror declared = TypeWalk.resolved(component.asType());
    List<TypeVariable> variables = TypeWalk.variablesOf(TypeWalk.element(record));
    if (variables.isEmpty()) {
      return declared;
    }
    return record.getTypeArguments().isEmpty()
        ? erasure(declared)
        : new Substitution(this, variables)
            .bind(TypeWalk.element(record).asType(), record)
            .apply(declared);
  }

  /** Lists a type, its superclasses and then their interfaces, nearest first. */
  public List<TypeElement> hierarchy(TypeElement type) {
    return hierarchies.computeIfAbsent(type, Scope::supertypes);
  }

  private static List<TypeElement> supertypes(TypeElement type) {
    List<TypeElement> all = new ArrayList<>();
    TypeMirror next = type.asType();
    while (next.getKind() != TypeKind.NONE && addSupertype(next, all)) {
      next = TypeWalk.element(next).getSuperclass();
    }
    for (int i = 0; i < all.size(); i++) {
      all.get(i).getInterfaces().forEach(implemented -> addSupertype(implemented, all));
    }
    return all;
  }

  private static boolean addSupertype(TypeMirror type, List<TypeElement> all) {
    // Type arguments may stay unresolved: a class may well implement Supplier<ItsOwnNodes>.
    TypeElement element =
        TypeWalk.element(type.getKind() == TypeKind.ERROR ? TypeWalk.resolved(type) : type);
    return !all.contains(element) && all.add(element);
  }

  /** Lists the methods and fields of one name, nearest first, with overridden ones. */
  public List<Element> membersNamed(TypeElement type, String name) {
    return membersOf(type).getOrDefault(name, List.of());
  }

  /** Lists the target's members that have the same signature as this one, nearest first. */
  public List<Element> declarationsOf(Element member) {
    return membersNamed(target, member.getSimpleName().toString()).stream()
        .filter(other -> sameSignature(other, member, target))
        .toList();
  }

  public Map<String, List<Element>> membersOf(TypeElement type) {
    return members.computeIfAbsent(type, this::indexMembers);
  }

  private Map<String, List<Element>> indexMembers(TypeElement type) {
    Map<String, List<Element>> byName = new TreeMap<>();
    for (TypeElement owner : hierarchy(type)) {
      for (Element member : owner.getEnclosedElements()) {
        boolean staysInInterface =
            owner.getKind().isInterface()
                && !owner.equals(type)
                && member.getKind() == ElementKind.METHOD
                && member.getModifiers().contains(Modifier.STATIC);
        if (!staysInInterface
            && (member.getKind() == ElementKind.METHOD || member.getKind() == ElementKind.FIELD)) {
          byName
              .computeIfAbsent(member.getSimpleName().toString(), name -> new ArrayList<>())
              .add(member);
        }
      }
    }
    return byName;
  }

  /** Drops the members that another in the list overrides or hides. */
  public List<Element> withoutOverridden(List<Element> sameName, TypeElement owner) {
    List<Element> kept = new ArrayList<>();
    for (Element member : sameName) {
      Element rival =
          kept.stream().filter(other -> sameSignature(other, member, owner)).findAny().orElse(null);
      if (rival == null) {
        kept.add(member);
      } else if (hierarchy(TypeWalk.ownerOf(member)).contains(TypeWalk.ownerOf(rival))
          && !TypeWalk.ownerOf(member).equals(TypeWalk.ownerOf(rival))) {
        kept.set(kept.indexOf(rival), member);
      }
    }
    return kept;
  }

  public boolean sameSignature(Element one, Element other, TypeElement owner) {
    return one.getKind() == other.getKind()
        && one.getSimpleName().contentEquals(other.getSimpleName())
        && sameErasures(parameterTypes(typeOf(one, owner)), parameterTypes(typeOf(other, owner)));
  }

  public boolean sameErasures(List<? extends TypeMirror> some, List<? extends TypeMirror> others) {
    return some.size() == others.size()
        && IntStream.range(0, some.size())
            .allMatch(i -> types.isSameType(erasure(some.get(i)), erasure(others.get(i))));
  }

  public TypeMirror erasure(TypeMirror type) {
    return type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID
        ? type
        : types.erasure(type);
  }

  /** Finds the named class among a type and its supertypes, with its type arguments. */
  public @Nullable DeclaredType asSuper(TypeMirror type, String qualifiedName) {
    if (TypeWalk.is(type, qualifiedName)) {
      return (DeclaredType) type;
    }
    List<? extends TypeMirror> supertypes =
        switch (type.getKind()) {
          case DECLARED -> types.directSupertypes(type);
          case TYPEVAR -> TypeWalk.bounds((TypeVariable) type);
          default -> List.of();
        };
    for (TypeMirror supertype : supertypes) {
      DeclaredType found = asSuper(supertype, qualifiedName);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  public boolean isA(TypeMirror type, String qualifiedName) {
    return asSuper(type, qualifiedName) != null;
  }

  public boolean isChecked(TypeMirror thrown) {
    return !isA(TypeWalk.resolved(thrown), "java.lang.RuntimeException")
        && !isA(thrown, "java.lang.Error");
  }

  /** Returns the type that can be read from a holder such as {@code Optional<? extends Pose>}. */
  public TypeMirror contentOf(DeclaredType holder) {
    return holder.getTypeArguments().isEmpty()
        ? object()
        : upperBound(holder.getTypeArguments().get(0));
  }

  /** Returns the type to put in a holder such as {@code Output<? super Pose>}. */
  public TypeMirror acceptedBy(DeclaredType holder) {
    for (TypeMirror argument : holder.getTypeArguments()) {
      if (argument.getKind() == TypeKind.WILDCARD
          && ((WildcardType) argument).getSuperBound() != null) {
        return ((WildcardType) argument).getSuperBound();
      }
    }
    return contentOf(holder);
  }

  TypeMirror upperBound(TypeMirror type) {
    if (type.getKind() != TypeKind.WILDCARD) {
      return type;
    }
    TypeMirror bound = ((WildcardType) type).getExtendsBound();
    return bound == null ? object() : bound;
  }

  /**
   * Returns the type inside an {@code Optional} or {@code OptionalInt} and the like, or null for
   * any other.
   */
  public @Nullable TypeMirror optionalContent(TypeMirror type) {
    return switch (TypeWalk.nameOf(type)) {
      case "java.util.Optional" -> contentOf((DeclaredType) type);
      case "java.util.OptionalInt" -> types.getPrimitiveType(TypeKind.INT);
      case "java.util.OptionalLong" -> types.getPrimitiveType(TypeKind.LONG);
      case "java.util.OptionalDouble" -> types.getPrimitiveType(TypeKind.DOUBLE);
      default -> null;
    };
  }

  private TypeMirror object() {
    return elements.getTypeElement("java.lang.Object").asType();
  }

  public static List<? extends TypeMirror> parameterTypes(TypeMirror memberType) {
    return memberType instanceof ExecutableType method ? method.getParameterTypes() : List.of();
  }

  /** Returns what a method returns, or what a field holds. */
  public static TypeMirror valueType(TypeMirror memberType) {
    return memberType instanceof ExecutableType method ? method.getReturnType() : memberType;
  }

  public static boolean isBoolean(TypeMirror type) {
    return type.getKind() == TypeKind.BOOLEAN || TypeWalk.is(type, "java.lang.Boolean");
  }
}
