package dev.espalier.processor;

import com.palantir.javapoet.CodeBlock;
import dev.espalier.Status;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Result;
import dev.espalier.processor.types.TypeWalk;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/** Writes the statements that turn a method's result into outputs and a status. */
final class Outcome {
  private final Naming naming;
  private final Result result;
  private final String variable;
  private final String content;

  Outcome(Naming naming) {
    this.naming = naming;
    this.result = naming.node.result();
    this.content = naming.fresh("value");
    this.variable = result.kind() == Result.Kind.OPTIONAL ? naming.fresh("found") : content;
  }

  /** Names the variable that {@link #ofVariable} expects the result in. */
  String variable() {
    return variable;
  }

  /** Makes the call, and returns the named status unless the result says otherwise. */
  CodeBlock ofCall(CodeBlock call, String status) {
    CodeBlock.Builder code = CodeBlock.builder();
    return switch (result.kind()) {
      case NONE ->
          code.addStatement(call).addStatement("return $T.$L", Status.class, status).build();
      case BOOLEAN, SUPPLIER, STATUS -> verdict(call, status);
      case VALUE, OPTIONAL ->
          code.addStatement("$T $L = $L", result.type(), variable, call)
              .add(ofVariable(status))
              .build();
    };
  }

  CodeBlock ofVariable(String status) {
    if (result.outputs().isEmpty()) {
      return verdict(CodeBlock.of("$L", variable), status);
    }
    CodeBlock.Builder code = CodeBlock.builder();
    TypeMirror type = result.outputs().get(0).type();
    if (result.kind() == Result.Kind.OPTIONAL) {
      failIf(code, CodeBlock.of("$1L == null || !$1L.isPresent()", variable));
      code.addStatement("$T $L = $L.$L()", type, content, variable, getter());
    } else if (!type.getKind().isPrimitive()) {
      failIf(code, CodeBlock.of("$L == null", variable));
    }
    List<CodeBlock> missing =
        result.outputs().stream()
            .filter(output -> output.component() != null && !output.type().getKind().isPrimitive())
            .map(output -> CodeBlock.of("!$L.accepts($L)", naming.of(output), valueOf(output)))
            .toList();
    if (!missing.isEmpty()) {
      failIf(code, CodeBlock.join(missing, "$W|| "));
    }
    for (OutputPort output : result.outputs()) {
      code.addStatement(
          "$L.$L(frame, $L)", naming.of(output), setter(output.type()), valueOf(output));
    }
    return code.addStatement("return $T.$L", Status.class, status).build();
  }

  private CodeBlock verdict(CodeBlock answer, String status) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (result.kind() == Result.Kind.STATUS) {
      return code.addStatement("return $L", answer).build();
    }
    CodeBlock test =
        result.type().getKind().isPrimitive()
            ? answer
            : CodeBlock.of("$T.TRUE.equals($L)", Boolean.class, answer);
    return code.addStatement("return $1L ? $2T.$3L : $2T.FAILURE", test, Status.class, status)
        .build();
  }

  private String getter() {
    return switch (TypeWalk.nameOf(result.type())) {
      case "java.util.OptionalInt" -> "getAsInt";
      case "java.util.OptionalLong" -> "getAsLong";
      case "java.util.OptionalDouble" -> "getAsDouble";
      default -> "get";
    };
  }

  private String valueOf(OutputPort output) {
    return output.component() == null ? content : content + "." + output.component() + "()";
  }

  private static void failIf(CodeBlock.Builder code, CodeBlock test) {
    code.beginControlFlow("if ($L)", test)
        .addStatement("return $T.FAILURE", Status.class)
        .endControlFlow();
  }

  private static String setter(TypeMirror type) {
    return switch (type.getKind()) {
      case BOOLEAN -> "setBoolean";
      case INT -> "setInt";
      case LONG -> "setLong";
      case FLOAT -> "setFloat";
      case DOUBLE -> "setDouble";
      default -> "set";
    };
  }
}
