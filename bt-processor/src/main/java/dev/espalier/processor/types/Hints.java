package dev.espalier.processor.types;

import dev.espalier.internal.text.Spelling;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Suggests the nearest name to one that was not found. */
public final class Hints {
  private Hints() {}

  /** Returns a sentence, with a space before it, about the method whose name is nearest. */
  public static String closestMethod(String name, Scope scope, TypeElement type) {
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
    return Spelling.nearest(name, methods.keySet())
        .map(methods::get)
        .map(method -> " The closest is " + Display.of(method) + ".")
        .orElse(scope.isMirror() ? " Name one that it has." : " Add that method, or name another.");
  }

  /** Returns a sentence, with a space before it, or nothing if no name is near. */
  public static String closest(String name, Collection<String> names) {
    return Spelling.nearest(name, names).map(near -> " The closest is " + near + ".").orElse("");
  }
}
