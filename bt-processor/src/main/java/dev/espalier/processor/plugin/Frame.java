package dev.espalier.processor.plugin;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** The variables of one evaluation of a method or a field, or of a whole class that is checked. */
final class Frame {
  /** Limits that keep recursive and exponential code quick, and off the end of javac's stack. */
  private static final int MAX_DEPTH = 200;

  private static final int MAX_STEPS = 30_000;

  /** What all the frames of a compilation share. */
  static final class Shared {
    final Map<Element, Value> statics = new HashMap<>();
    int depth;
    int steps;
  }

  /** Whether local keys made here can be tracked: no other frame could evaluate the same one. */
  final boolean distinct;

  private final Sources sources;
  private final Shared shared;

  /** The method or field that was followed to here; null in the class that is checked. */
  private final @Nullable Element member;

  /** Locals and parameters, and under each class, its {@code this}. */
  private final Map<Element, Value> variables = new HashMap<>();

  Frame(Sources sources, @Nullable Element member, boolean distinct) {
    this.sources = sources;
    this.shared = sources.evaluation;
    this.member = member;
    this.distinct = distinct;
  }

  /** Evaluates an expression of the class that is checked, with a full allowance of steps. */
  Value evaluate(Term term) {
    shared.steps = 0;
    return term.in(this);
  }

  /** Takes one step deeper, unless a limit has been reached. */
  Value step(Supplier<Value> evaluation) {
    if (shared.depth >= MAX_DEPTH || (member != null && shared.steps++ > MAX_STEPS)) {
      return new Unknown();
    }
    shared.depth++;
    Value value = evaluation.get();
    shared.depth--;
    return value;
  }

  Value self(Element type) {
    return variables.computeIfAbsent(type, unused -> new Unknown(null, member == null));
  }

  Value local(VariableElement variable) {
    // A variable that a local class has captured belongs to another evaluation.
    boolean captured = member != null && !KnownTypes.ownerOf(variable).equals(member);
    return captured || !sources.isStable(variable)
        ? new Unknown()
        : once(variables, variable, this);
  }

  Value field(Value receiver, VariableElement field) {
    if (!field.getModifiers().contains(Modifier.FINAL)) {
      return new Unknown();
    }
    if (field.getModifiers().contains(Modifier.STATIC)) {
      return once(shared.statics, field, new Frame(sources, field, true));
    }
    return receiver instanceof Unknown object
        ? once(object.fields, field, enter(field, object, object.isThis))
        : new Unknown();
  }

  /** Follows a call into the user's method, unless a subclass might override it. */
  Value call(MethodCall call) {
    ExecutableElement method = call.method();
    boolean exact =
        call.receiver() instanceof Unknown object
            && KnownTypes.ownerOf(method).equals(object.exactClass);
    if (!exact && !sources.overrides.isNeverOverridden(method)) {
      return new Unknown();
    }
    Frame inside = enter(method, call.receiver(), distinct);
    for (int i = 0; i < call.arguments().size(); i++) {
      inside.variables.put(method.getParameters().get(i), kept(call.argument(i)));
    }
    return sources.definitionOf(method).in(inside);
  }

  private Frame enter(Element followed, Value receiver, boolean makesDistinct) {
    var inside = new Frame(sources, followed, makesDistinct);
    inside.variables.put(KnownTypes.ownerOf(followed), receiver);
    return inside;
  }

  private Value once(Map<Element, Value> known, VariableElement variable, Frame where) {
    Value value = known.get(variable);
    if (value == null) {
      known.put(variable, new Unknown()); // For a definition that refers to itself.
      value = kept(step(() -> sources.definitionOf(variable).in(where)));
      known.put(variable, value);
    }
    return value;
  }

  /** A builder in a variable may be given more keys by any statement. */
  private static Value kept(Value value) {
    return value instanceof Value.Builder ? new Unknown() : value;
  }
}
