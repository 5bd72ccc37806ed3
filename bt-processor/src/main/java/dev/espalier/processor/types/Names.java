package dev.espalier.processor.types;

import static java.lang.reflect.Modifier.PROTECTED;
import static java.lang.reflect.Modifier.PUBLIC;

import dev.espalier.spi.GeneratedAction;
import dev.espalier.spi.GeneratedCondition;
import dev.espalier.spi.NodeSet;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** The rules for generated names. None depends on the locale. */
public final class Names {
  private static final Set<String> NODE_METHODS =
      methodsOf(GeneratedAction.class, GeneratedCondition.class)
          .map(Method::getName)
          .collect(Collectors.toUnmodifiableSet());

  private Names() {}

  /** Returns the simple name of the class that holds a type's nodes: {@code Robot_ArmNodes}. */
  public static String nodesClass(TypeElement target) {
    return nested(target, "_") + "Nodes";
  }

  /** Returns the simple name of the factory of a type's tree file: {@code PatrolTree}. */
  public static String treeClass(TypeElement annotated) {
    return nested(annotated, "_") + "Tree";
  }

  static String nested(TypeElement type, String separator) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? nested(outer, separator) + separator + type.getSimpleName()
        : type.getSimpleName().toString();
  }

  public static String qualify(String packageName, String simpleName) {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  /** Gives {@code MoveTo} for {@code moveTo}. */
  public static String capitalize(String name) {
    return dev.espalier.xml.document.Names.idOf(name);
  }

  public static String setter(String parameter) {
    return NODE_METHODS.contains(parameter) || parameter.equals("into")
        ? "with" + capitalize(parameter)
        : parameter;
  }

  /**
   * A factory may overload an inherited method, as {@code notify(String)} does, but not hide it.
   */
  public static boolean isReservedForFactory(String name, List<String> parameterTypes) {
    return name.equals("of")
        || name.equals("unbound")
        || methodsOf(Object.class, NodeSet.class)
            .filter(method -> method.getName().equals(name))
            .map(method -> Stream.of(method.getParameterTypes()).map(Class::getSimpleName).toList())
            .anyMatch(parameterTypes::equals);
  }

  private static Stream<Method> methodsOf(Class<?>... classes) {
    return Stream.of(classes)
        .flatMap(start -> Stream.<Class<?>>iterate(start, Objects::nonNull, Class::getSuperclass))
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .filter(method -> (method.getModifiers() & (PUBLIC | PROTECTED)) != 0);
  }
}
