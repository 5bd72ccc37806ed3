package dev.espalier.processor.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/**
 * Another member that a node calls: one of the same object, or of its {@code NodesFor} interface.
 *
 * @param member a method or, for a question, perhaps a {@code BooleanSupplier} field
 * @param arguments the action's parameters that it takes, in its own order
 * @param parameterTypes the types that it declares for them
 * @param negated whether the name began with {@code !}
 * @param inMirror whether the {@code NodesFor} interface has the method's body
 * @param takesObject whether the node's object is passed before the arguments
 * @param givesFuture whether it returns a {@code CompletionStage} or a {@code Future}
 */
public record Hook(
    Element member,
    List<Parameter> arguments,
    List<TypeMirror> parameterTypes,
    boolean negated,
    boolean inMirror,
    boolean takesObject,
    boolean givesFuture) {

  /** When a hook is called. */
  public enum Role {
    /** Before the action's method. */
    ON_START("onStart"),
    /** On later ticks, to ask whether the work is done. */
    UNTIL("until"),
    /** When the action is cut short. */
    ON_HALT("onHalt"),
    /** However the action ends. */
    ON_END("onEnd"),
    /** After a halt, to ask whether the work has come to rest. */
    STOPPED("stopped");

    private final String attribute;

    Role(String attribute) {
      this.attribute = attribute;
    }

    /** Returns the attribute of {@code Action} that names the hook. */
    public String attribute() {
      return attribute;
    }

    boolean isQuestion() {
      return this == UNTIL || this == STOPPED;
    }

    boolean isStop() {
      return this == ON_HALT || this == ON_END;
    }
  }

  /** Tells whether it is a {@code default} method, which needs an instance of the interface. */
  public boolean needsForwarder() {
    return inMirror && !member.getModifiers().contains(Modifier.STATIC);
  }

  /** Picks out {@code onHalt} and {@code onEnd}. */
  static Stream<Hook> stops(Map<Role, Hook> hooks) {
    return Stream.of(Role.ON_HALT, Role.ON_END).filter(hooks::containsKey).map(hooks::get);
  }
}
