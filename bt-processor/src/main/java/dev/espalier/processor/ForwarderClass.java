package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.espalier.processor.model.Forwarding;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;

/** Writes the class on which the {@code default} methods of a {@code NodesFor} interface run. */
final class ForwarderClass {
  private ForwarderClass() {}

  static ClassName name(NodeClass nodes, Mentions mentions) {
    return mentions.nested(
        ClassName.get(nodes.packageName(), nodes.simpleName()),
        nodes.origin().getSimpleName() + "Forwarder");
  }

  static TypeSpec of(NodeClass nodes, Forwarding forwarding, Mentions mentions) {
    TypeName target = TypeName.get(nodes.target().asType());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name(nodes, mentions))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .addTypeVariables(JavaTypes.variables(TypeWalk.variablesOf(nodes.target())))
            .addSuperinterface(TypeName.get(forwarding.mirror()))
            .addField(target, "target", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(target, "target")
                    .addStatement("this.target = target")
                    .build());
    forwarding.methods().forEach(method -> type.addMethod(forward(nodes, method)));
    return type.build();
  }

  private static MethodSpec forward(NodeClass nodes, Forwarding.Method method) {
    ExecutableType type = method.type();
    MethodSpec.Builder code =
        MethodSpec.methodBuilder(method.declaration().getSimpleName().toString())
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .addTypeVariables(JavaTypes.variables(List.copyOf(type.getTypeVariables())))
            .returns(TypeName.get(type.getReturnType()));
    List<String> arguments = new ArrayList<>();
    for (var parameter : type.getParameterTypes()) {
      // A class file may lack the names, and the output must not depend on that.
      String name = "arg" + arguments.size();
      code.addParameter(TypeName.get(parameter), name);
      arguments.add(name);
    }
    type.getThrownTypes().forEach(thrown -> code.addException(TypeName.get(thrown)));
    Element member = method.member();
    CodeBlock receiver =
        member.getModifiers().contains(Modifier.STATIC)
            ? CodeBlock.of("$T", ClassName.get(nodes.target()))
            : CodeBlock.of("target");
    String use =
        member.getKind() != ElementKind.FIELD
            ? "(" + String.join(", ", arguments) + ")"
            : Scope.isBoolean(type.getReturnType()) ? ".getAsBoolean()" : "";
    String keyword = type.getReturnType().getKind() == TypeKind.VOID ? "" : "return ";
    return code.varargs(method.declaration().isVarArgs())
        .addStatement("$L$L.$L$L", keyword, receiver, member.getSimpleName(), use)
        .build();
  }
}
