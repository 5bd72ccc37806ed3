package dev.espalier.processor.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Words the suggestion of a near name. */
final class Hints {
  private Hints() {}

  /** Returns a sentence, with a space before it, about the method whose name is nearest. */
  static String closestMethod(String name, Scope scope, TypeElement type) {
    Map<String, Element> methods = new TreeMap<>();
    scope
        .membersOf(type)
        .forEach(
            (other, members) ->
                members.stream()
                    .filter(member -> member.getKind() == ElementKind.METHOD && !other.equals(name))
                    .filter(
                        member -> !TypeWalk.is(Scope.ownerOf(member).asType(), "java.lang.Object"))
                    .min(Comparator.comparing(Display::of))
                    .ifPresent(method -> methods.put(other, method)));
    return nearest(name, methods.keySet())
        .map(methods::get)
        .map(method -> " The closest is " + Display.of(method) + ".")
        .orElse(" Add that method, or name another.");
  }

  /** Returns a sentence, with a space before it, or nothing if no name is near. */
  static String closest(String name, Collection<String> names) {
    return nearest(name, names).map(near -> " The closest is " + near + ".").orElse("");
  }

  static Optional<String> nearest(String name, Collection<String> names) {
    int limit = Math.max(2, name.length() / 3);
    return names.stream()
        .filter(other -> distance(name, other) <= limit)
        .min(Comparator.comparingInt(other -> distance(name, other)));
  }

  /** Counts the letters to add, drop or change, whatever their case. */
  private static int distance(String one, String other) {
    int[] previous = IntStream.rangeClosed(0, other.length()).toArray();
    for (int i = 0; i < one.length(); i++) {
      int[] next = new int[previous.length];
      next[0] = i + 1;
      for (int j = 0; j < other.length(); j++) {
        int change = previous[j] + (one.regionMatches(true, i, other, j, 1) ? 0 : 1);
        next[j + 1] = Math.min(change, Math.min(previous[j + 1], next[j]) + 1);
      }
      previous = next;
    }
    return previous[other.length()];
  }
}
