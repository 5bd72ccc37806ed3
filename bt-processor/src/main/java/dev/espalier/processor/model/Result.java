package dev.espalier.processor.model;

import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What a method gives back, after any adapter and inside any future.
 *
 * @param kind what the value means
 * @param type the value's Java type, such as {@code Optional<Pose>}
 * @param outputs the whole result's port, then one for each component of a record
 * @param adapter the static method that the return value goes through first
 * @param returnType the type that the method, or else its adapter, returns
 * @param isWork whether the value is work that does nothing until something runs it
 */
public record Result(
    Kind kind,
    TypeMirror type,
    List<OutputPort> outputs,
    @Nullable Adapter adapter,
    TypeMirror returnType,
    boolean isWork) {

  /** What a returned value means. */
  public enum Kind {
    /** Nothing: {@code void}, {@code Void}, an activity, or the object itself for chaining. */
    NONE,
    /** Success or failure. */
    BOOLEAN,
    /** A {@code BooleanSupplier}, which a condition keeps and asks. */
    SUPPLIER,
    /** The node's status. */
    STATUS,
    /** The output; null is a failure. */
    VALUE,
    /**
     * The output, in an {@code Optional} or an {@code OptionalInt} or the like; empty is a failure.
     */
    OPTIONAL
  }

  /** Tells whether some value of this type means FAILURE. */
  public boolean canFail() {
    return kind != Kind.NONE && !(kind == Kind.VALUE && type.getKind().isPrimitive());
  }
}
