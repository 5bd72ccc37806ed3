package dev.espalier.processor.plugin;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/** A method call, with one evaluated argument for each parameter. */
record MethodCall(
    ExecutableElement method, Value receiver, List<Value> arguments, Expression site) {
  String name() {
    return method.getSimpleName().toString();
  }

  Value argument(int index) {
    return arguments.get(index);
  }

  TypeMirror parameterType(int index) {
    return method.getParameters().get(index).asType();
  }

  /** An argument as an input: a plain value is wrapped as {@code Input.of} would wrap it. */
  Value input(int index) {
    TypeMirror type = parameterType(index);
    boolean isInput =
        KnownTypes.is(type, KnownTypes.INPUT)
            || KnownTypes.is(type, KnownTypes.INPUT_OF)
            || KnownTypes.is(type, KnownTypes.KEY)
            || argument(index) instanceof Value.Key
            || argument(index) instanceof Value.Derived;
    return isInput ? argument(index) : new Value.Fixed(argument(index));
  }

  /** An argument's text if it is a constant, or else {@code otherwise}. */
  String text(int index, String otherwise) {
    return argument(index) instanceof Value.Constant constant
            && constant.value() instanceof String text
        ? text
        : otherwise;
  }
}
