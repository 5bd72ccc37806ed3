package dev.espalier.processor.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/**
 * Another member of the same object that a node calls.
 *
 * @param member a method or, for {@code until}, perhaps a {@code BooleanSupplier} field
 * @param arguments the action's parameters that it takes, in its own order
 * @param parameterTypes the types that it declares for them
 * @param negated whether the name began with {@code !}
 */
public record Hook(
    Element member, List<Parameter> arguments, List<TypeMirror> parameterTypes, boolean negated) {

  /** When a hook is called. */
  public enum Role {
    /** Before the action's method. */
    ON_START("onStart"),
    /** On later ticks, to ask whether the work is done. */
    UNTIL("until"),
    /** When the action is cut short. */
    ON_HALT("onHalt"),
    /** However the action ends. */
    ON_END("onEnd");

    private final String attribute;

    Role(String attribute) {
      this.attribute = attribute;
    }

    /** Returns the attribute of {@code Action} that names the hook. */
    public String attribute() {
      return attribute;
    }
  }

  /** Picks out {@code onHalt} and {@code onEnd}. */
  static Stream<Hook> stops(Map<Role, Hook> hooks) {
    return Stream.of(Role.ON_HALT, Role.ON_END).filter(hooks::containsKey).map(hooks::get);
  }
}
