package dev.espalier.processor.model;

import static java.lang.reflect.Modifier.PROTECTED;
import static java.lang.reflect.Modifier.PUBLIC;

import dev.espalier.spi.GeneratedAction;
import dev.espalier.spi.GeneratedCondition;
import dev.espalier.spi.NodeSet;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** The rules for generated names. None depends on the locale. */
public final class Names {
  private static final Set<String> NODE_METHODS =
      methodsOf(GeneratedAction.class, GeneratedCondition.class);
  private static final Set<String> NODE_SET_METHODS = methodsOf(Object.class, NodeSet.class);

  private Names() {}

  /** Returns the simple name of the class that holds a type's nodes: {@code Robot_ArmNodes}. */
  public static String nodesClass(TypeElement target) {
    return nested(target, "_") + "Nodes";
  }

  static String nested(TypeElement type, String separator) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? nested(outer, separator) + separator + type.getSimpleName()
        : type.getSimpleName().toString();
  }

  static String qualify(String packageName, String simpleName) {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  static String capitalize(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  static String setter(String parameter) {
    return NODE_METHODS.contains(parameter) || parameter.equals("into")
        ? "with" + capitalize(parameter)
        : parameter;
  }

  static boolean isReservedForFactory(String name) {
    return NODE_SET_METHODS.contains(name) || name.equals("of") || name.equals("unbound");
  }

  private static Set<String> methodsOf(Class<?>... classes) {
    Set<String> names = new HashSet<>();
    for (Class<?> start : classes) {
      for (Class<?> type = start; type != null; type = type.getSuperclass()) {
        for (var method : type.getDeclaredMethods()) {
          if ((method.getModifiers() & (PUBLIC | PROTECTED)) != 0) {
            names.add(method.getName());
          }
        }
      }
    }
    return Set.copyOf(names);
  }
}
