package dev.espalier.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.espalier.spi.Ports;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/**
 * Writes the one class of a file that makes each node's call. A constructor reference for each node
 * would do the same, but a cold JVM takes longer to link one than to load several classes.
 */
final class CallFactory {
  private final ClassName name;
  private final CodeBlock.Builder cases = CodeBlock.builder();
  private int count;

  CallFactory(ClassName name) {
    this.name = name;
  }

  /** Adds a node, and gives the expression of the function that makes its calls. */
  CodeBlock add(Naming naming) {
    String diamond = naming.variables.isEmpty() ? "" : "<>";
    cases.addStatement(
        "case $L: return (CallType) new $T$L(ports)", count, naming.callClass, diamond);
    return CodeBlock.of("new $T<>($L)", name, count++);
  }

  TypeSpec build() {
    TypeVariableName call = TypeVariableName.get("CallType");
    return TypeSpec.classBuilder(name)
        .addTypeVariable(call)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .addSuperinterface(
            ParameterizedTypeName.get(
                ClassName.get(Function.class), ClassName.get(Ports.class), call))
        .addField(int.class, "node", Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(int.class, "node")
                .addStatement("this.node = node")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("apply")
                .addAnnotation(Override.class)
                .addAnnotation(
                    AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "$S", "unchecked")
                        .build())
                .addModifiers(Modifier.PUBLIC)
                .returns(call)
                .addParameter(Ports.class, "ports")
                .beginControlFlow("switch (node)")
                .addCode(cases.build())
                .addStatement("default: throw new $T()", IllegalStateException.class)
                .endControlFlow()
                .build())
        .build();
  }
}
