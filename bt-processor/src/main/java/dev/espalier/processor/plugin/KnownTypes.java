package dev.espalier.processor.plugin;

import dev.espalier.processor.model.NodeReader;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.processor.types.Wpilib;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Answers the plugin's questions about types. It goes by names, so it loads no classes. */
final class KnownTypes {
  static final String KEY = "dev.espalier.Key";
  static final String INPUT = "dev.espalier.Input";
  static final String INPUT_OF = "dev.espalier.InputOf";
  static final String LIST = "java.util.List";

  private static final Set<String> DSL =
      Set.of(
          "dev.espalier.Nodes",
          "dev.espalier.Node",
          "dev.espalier.ConditionNode",
          "dev.espalier.ParallelNode",
          "dev.espalier.ForEachNode",
          "dev.espalier.UtilityNode",
          "dev.espalier.SwitchNode",
          "dev.espalier.SwitchNode.NeedsCase",
          "dev.espalier.spi.GeneratedAction",
          "dev.espalier.spi.GeneratedCondition");
  private static final Map<String, Sort> OTHERS =
      Map.of(
          KEY,
          Sort.INPUT,
          INPUT,
          Sort.INPUT,
          LIST,
          Sort.MANY,
          "dev.espalier.Option",
          Sort.OPTION,
          "dev.espalier.TreeBuilder",
          Sort.BUILDER,
          "dev.espalier.Tree",
          Sort.TREE,
          "dev.espalier.TreeDefinition",
          Sort.TREE);

  private final Elements elements;
  private final Types types;
  private final Map<Element, Sort> sorts = new HashMap<>();

  KnownTypes(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  /** A key's type as {@code Type.getTypeName} has it; empty if it has a variable or an error. */
  String keyTypeName(@Nullable TypeMirror type) {
    if (type == null
        || TypeWalk.hasVariable(type)
        || TypeWalk.classesIn(type).stream().anyMatch(part -> part.getKind() == TypeKind.ERROR)) {
      return "";
    }
    return Display.type(
        type.getKind().isPrimitive() ? types.boxedClass((PrimitiveType) type).asType() : type,
        elements::getBinaryName);
  }

  /** The same for a class literal, which has no type arguments. */
  String className(@Nullable TypeMirror type) {
    return keyTypeName(
        type != null && type.getKind() == TypeKind.DECLARED ? types.erasure(type) : type);
  }

  boolean isSubclass(Element type, Element parent) {
    return types.isSubtype(types.erasure(type.asType()), types.erasure(parent.asType()));
  }

  boolean isCollection(Element type) {
    return isSubclass(type, elements.getTypeElement("java.util.Collection"));
  }

  /** Takes null, as a tree with errors in it may have no type. */
  Sort sortOf(@Nullable TypeMirror type) {
    if (type == null) {
      return Sort.OTHER;
    }
    if (type.getKind() == TypeKind.ARRAY) {
      return manyOf(((ArrayType) type).getComponentType());
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return Sort.OTHER;
    }
    Sort sort = sortOf(((DeclaredType) type).asElement());
    if (sort != Sort.MANY) {
      return sort;
    }
    List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
    return manyOf(arguments.isEmpty() ? null : arguments.get(0));
  }

  Sort sortOf(Element type) {
    Sort sort = sorts.get(type);
    if (sort == null) {
      sort = type instanceof TypeElement declared ? classify(declared) : Sort.OTHER;
      sorts.put(type, sort);
    }
    return sort;
  }

  /** Whether a type is one of {@code bt-wpilib}'s, which make a tree a command. */
  static boolean isTreeCommand(Element type) {
    return Wpilib.bridgeWith(nameOf(type)).isPresent();
  }

  /** Whether a method belongs to {@code Nodes} or to a built-in node type. */
  static boolean isDsl(ExecutableElement method) {
    return DSL.contains(nameOf(ownerOf(method)));
  }

  /** Whether a method, built in or generated, makes a node and does nothing else. */
  boolean makesNode(ExecutableElement method) {
    Sort owner = sortOf(ownerOf(method));
    return (owner == Sort.NODE || owner == Sort.NODE_SET)
        && sortOf(method.getReturnType()) == Sort.NODE;
  }

  static boolean is(ExecutableElement method, String owner, String name) {
    return method.getSimpleName().contentEquals(name) && nameOf(ownerOf(method)).equals(owner);
  }

  static boolean is(TypeMirror type, String name) {
    return type.getKind() == TypeKind.DECLARED
        && nameOf(((DeclaredType) type).asElement()).equals(name);
  }

  /** What a member, a variable or a class is declared in. */
  static Element ownerOf(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }

  static String nameOf(Element type) {
    return type instanceof TypeElement declared ? declared.getQualifiedName().toString() : "";
  }

  private Sort manyOf(@Nullable TypeMirror element) {
    Sort sort =
        sortOf(element instanceof WildcardType wildcard ? wildcard.getExtendsBound() : element);
    return sort == Sort.NODE || sort == Sort.OPTION || sort == Sort.INPUT ? Sort.MANY : Sort.OTHER;
  }

  private Sort classify(TypeElement type) {
    String name = nameOf(type);
    if (DSL.contains(name)) {
      return Sort.NODE;
    }
    if (name.endsWith("Nodes") && NodeReader.isGenerated(type)) {
      return Sort.NODE_SET;
    }
    if ((name.endsWith("Node") || name.endsWith("_")) && sortOf(ownerOf(type)) == Sort.NODE_SET) {
      return Sort.NODE;
    }
    if (name.isEmpty()
        && type.getNestingKind() == NestingKind.ANONYMOUS
        && is(type.getSuperclass(), KEY)) {
      return Sort.INPUT;
    }
    return isTreeCommand(type) ? Sort.TREE : OTHERS.getOrDefault(name, Sort.OTHER);
  }
}
