package dev.espalier.processor.types;

import dev.espalier.internal.text.Spelling;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Suggests the nearest name to one that was not found. */
public final class Hints {
  private Hints() {}

  /** Returns a sentence, with a space before it, about the method whose name is nearest. */
  public static String closestMethod(String name, Scope scope, TypeElement type) {
    return closestOf(name, methodsOf(type, scope, name)).orElse(" Name one that it has.");
  }

  private static Map<String, Element> methodsOf(TypeElement type, Scope scope, String name) {
    Map<String, Element> methods = new TreeMap<>();
    scope
        .membersOf(type)
        .forEach(
            (other, members) ->
                members.stream()
                    .filter(member -> member.getKind() == ElementKind.METHOD && !other.equals(name))
                    .filter(
                        member ->
                            !TypeWalk.is(TypeWalk.ownerOf(member).asType(), "java.lang.Object"))
                    .min(Comparator.comparing(Display::of))
                    .ifPresent(method -> methods.put(other, method)));
    return methods;
  }

  private static Optional<String> closestOf(String name, Map<String, Element> methods) {
    return Spelling.nearest(name, methods.keySet())
        .map(methods::get)
        .map(method -> " The closest is " + Display.of(method) + ".");
  }

  /**
   * Suggests a hook, which may also be one of the methods written in a {@code NodesFor} interface.
   */
  public static String closestHook(
      String name, Scope scope, TypeElement type, List<Element> written) {
    Map<String, Element> methods = methodsOf(type, scope, name);
    written.forEach(method -> methods.put(method.getSimpleName().toString(), method));
    return closestOf(name, methods)
        .orElse(
            scope.isMirror()
                ? " Name one that it has, or write it as a default method of "
                    + Display.of(scope.origin)
                    + "."
                : " Add that method, or name another.");
  }

  /** Returns a sentence, with a space before it, or nothing if no name is near. */
  public static String closest(String name, Collection<String> names) {
    return Spelling.nearest(name, names).map(near -> " The closest is " + near + ".").orElse("");
  }
}
