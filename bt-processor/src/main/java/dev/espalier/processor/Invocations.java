package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.espalier.processor.model.Adapter;
import dev.espalier.processor.model.Hook;
import dev.espalier.processor.model.Parameter;
import dev.espalier.processor.model.Result;
import dev.espalier.spi.KeptSupplier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Writes calls to the user's methods, with arguments read from ports. */
record Invocations(Naming naming) {
  /** Writes the call of the annotated method, through its adapter. */
  CodeBlock action() {
    return action(
        readObject(), naming.node.parameters().stream().map(p -> read(p, naming.of(p))).toList());
  }

  CodeBlock hook(Hook hook) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (int i = 0; i < hook.arguments().size(); i++) {
      Parameter argument = hook.arguments().get(i);
      CodeBlock value = read(argument, naming.of(argument));
      TypeName wanted = TypeName.get(hook.parameterTypes().get(i));
      // Without the cast, Java might choose an overload whose parameter has another name.
      boolean differs =
          !wanted.equals(TypeName.get(argument.declaredType()))
              && argument.kind() == Parameter.Kind.VALUE
              && ((ExecutableElement) hook.member()).getTypeParameters().isEmpty();
      arguments.add(differs ? CodeBlock.of("($T) $L", wanted, value) : value);
    }
    if (!hook.inMirror()) {
      return call(hook.member(), readObject(), arguments);
    }
    if (hook.takesObject()) {
      arguments.add(0, readObject());
    }
    String diamond = naming.owner.origin().getTypeParameters().isEmpty() ? "" : "<>";
    CodeBlock receiver =
        hook.needsForwarder()
            ? CodeBlock.of("new $T$L($L)", naming.forwarderClass, diamond, readObject())
            : CodeBlock.of("$T", ClassName.get(naming.owner.origin()));
    return CodeBlock.of(
        "$L.$L($L)", receiver, hook.member().getSimpleName(), CodeBlock.join(arguments, ",$W"));
  }

  /** Has a task read every port as it is made, and gives the statements that make the call. */
  CodeBlock onAnotherThread(TypeSpec.Builder task, MethodSpec.Builder constructor) {
    if (!naming.node.isStatic()) {
      task.addField(TypeName.get(naming.owner.target().asType()), naming.object, Modifier.FINAL);
      constructor.addStatement(
          "this.$2L = $1T.this.$2L.get(frame)", naming.callClass, naming.object);
    }
    List<CodeBlock> arguments = new ArrayList<>();
    for (Parameter parameter : naming.node.parameters()) {
      String name = naming.of(parameter);
      task.addField(TypeName.get(parameter.declaredType()), name, Modifier.FINAL);
      constructor.addStatement(
          "this.$L = $L", name, read(parameter, naming.callClass.simpleName() + ".this." + name));
      arguments.add(CodeBlock.of("$L", name));
    }
    CodeBlock call = action(CodeBlock.of("$L", naming.object), arguments);
    return naming.node.result().kind() == Result.Kind.NONE
        ? CodeBlock.builder().addStatement(call).addStatement("return null").build()
        : CodeBlock.builder().addStatement("return $L", call).build();
  }

  /**
   * Writes statements that ask the supplier which the method gave, calling that only if need be.
   */
  CodeBlock askingKept(String kept) {
    CodeBlock.Builder code = CodeBlock.builder();
    List<CodeBlock> arguments = readAllPorts(code);
    CodeBlock object = CodeBlock.of("$L", naming.node.isStatic() ? kept : naming.object);
    String all = naming.fresh("arguments");
    String supplier = naming.fresh("supplier");
    List<CodeBlock> boxed =
        arguments.stream().map(each -> CodeBlock.of("($T) $L", Object.class, each)).toList();
    CodeBlock together =
        arguments.isEmpty()
            ? CodeBlock.of("$T.NO_ARGUMENTS", KeptSupplier.class)
            : CodeBlock.of("$T.arguments($L)", KeptSupplier.class, CodeBlock.join(boxed, ",$W"));
    return code.addStatement("$T $L = $L", Object.class, all, together)
        .addStatement("$T $L = $L.find($L, $L)", BooleanSupplier.class, supplier, kept, object, all)
        .beginControlFlow("if ($L == null)", supplier)
        .addStatement(
            "$L = $L.keep($L, $L, $L)", supplier, kept, object, all, action(object, arguments))
        .endControlFlow()
        .addStatement("return $L.getAsBoolean()", supplier)
        .build();
  }

  /** Adds a variable for the object and for each argument, and gives the arguments' names. */
  private List<CodeBlock> readAllPorts(CodeBlock.Builder code) {
    if (!naming.node.isStatic()) {
      code.addStatement(
          "$1T $2L = this.$2L.get(frame)", naming.owner.target().asType(), naming.object);
    }
    List<CodeBlock> arguments = new ArrayList<>();
    for (Parameter parameter : naming.node.parameters()) {
      String name = naming.of(parameter);
      code.addStatement(
          "$T $L = $L", parameter.declaredType(), name, read(parameter, "this." + name));
      arguments.add(CodeBlock.of("$L", name));
    }
    return arguments;
  }

  private CodeBlock action(CodeBlock object, List<CodeBlock> arguments) {
    CodeBlock call = call(naming.node.member(), object, arguments);
    Adapter adapter = naming.node.result().adapter();
    return adapter == null
        ? call
        : CodeBlock.of(
            "$T.$L($L)", ClassName.get(adapter.owner()), adapter.method().getSimpleName(), call);
  }

  private CodeBlock call(Element member, CodeBlock object, List<CodeBlock> arguments) {
    CodeBlock receiver =
        member.getModifiers().contains(Modifier.STATIC)
            ? CodeBlock.of("$T", ClassName.get(naming.owner.target()))
            : object;
    return member.getKind() == ElementKind.FIELD
        ? CodeBlock.of("$L.$L.getAsBoolean()", receiver, member.getSimpleName())
        : CodeBlock.of(
            "$L.$L($L)", receiver, member.getSimpleName(), CodeBlock.join(arguments, ",$W"));
  }

  private CodeBlock readObject() {
    return CodeBlock.of("$L.get(frame)", naming.object);
  }

  private static CodeBlock read(Parameter parameter, String port) {
    return switch (parameter.kind()) {
      case VALUE -> value(parameter.type(), port);
      case LIVE, OUTPUT -> CodeBlock.of("$L.get(frame)", port);
      case OPTIONAL ->
          parameter.type().getKind().isPrimitive()
              ? CodeBlock.of(
                  "$1L.isSet(frame) ? $2T.of($3L) : $2T.empty()",
                  port,
                  parameter.declaredType(),
                  value(parameter.type(), port))
              : CodeBlock.of("$L.find(frame)", port);
    };
  }

  private static CodeBlock value(TypeMirror type, String port) {
    return switch (type.getKind()) {
      case BOOLEAN -> CodeBlock.of("$L.getBoolean(frame)", port);
      case INT -> CodeBlock.of("$L.getInt(frame)", port);
      case LONG -> CodeBlock.of("$L.getLong(frame)", port);
      case DOUBLE -> CodeBlock.of("$L.getDouble(frame)", port);
      case FLOAT -> CodeBlock.of("(float) $L.getDouble(frame)", port);
      case BYTE, SHORT, CHAR -> CodeBlock.of("($T) $L.get(frame)", type, port);
      default -> CodeBlock.of("$L.get(frame)", port);
    };
  }
}
