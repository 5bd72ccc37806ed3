package dev.espalier.engine;

import java.util.List;

/**
 * The exceptions that mean FAILURE for an action. All others are bugs.
 *
 * @param declared the method's {@code throws} clause, which covers only checked exceptions
 * @param listed the types that the user named
 */
public record Failures(List<Class<?>> declared, List<Class<?>> listed) {
  public static final Failures NONE = new Failures(List.of(), List.of());

  boolean include(Throwable thrown) {
    if (thrown instanceof Fault) {
      return false;
    }
    boolean checked = !(thrown instanceof RuntimeException || thrown instanceof Error);
    return (checked && matches(declared, thrown)) || matches(listed, thrown);
  }

  private static boolean matches(List<Class<?>> types, Throwable thrown) {
    return types.stream().anyMatch(type -> type.isInstance(thrown));
  }
}
