package dev.espalier.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.espalier.processor.model.MethodShape;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Writes a node's own class, with a method for each port that may be left unwired. */
final class NodeSubclass {
  private NodeSubclass() {}

  static TypeSpec of(Naming naming, NodeDocs docs) {
    NodeModel node = naming.node;
    TypeSpec.Builder type =
        TypeSpec.classBuilder(naming.nodeClass)
            .addJavadoc(docs.ofNode())
            .addModifiers(naming.visibility().toArray(Modifier[]::new))
            .addModifiers(Modifier.STATIC, Modifier.FINAL)
            .addTypeVariables(naming.variables)
            .superclass(
                node.shape() == MethodShape.CONDITION
                    ? RuntimeTypes.GENERATED_CONDITION
                    : RuntimeTypes.GENERATED_ACTION)
            .addField(
                FieldSpec.builder(
                        RuntimeTypes.NODE_TYPE,
                        "TYPE",
                        Modifier.PRIVATE,
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .initializer(NodeDescription.of(naming, docs))
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(RuntimeTypes.BINDING, "binding")
                    .addStatement("super(binding)")
                    .build());
    for (Parameter parameter : node.parameters()) {
      if (parameter.kind() == Parameter.Kind.OUTPUT) {
        type.addMethod(
            into(
                naming,
                parameter.setter(),
                parameter.portName(),
                parameter.type(),
                docs.ofOutput(parameter)));
      } else if (!parameter.isRequired()) {
        type.addMethod(setter(naming, parameter, false, docs))
            .addMethod(setter(naming, parameter, true, docs));
      }
    }
    for (OutputPort output : node.result().outputs()) {
      type.addMethod(
          into(naming, output.setter(), output.portName(), output.type(), docs.ofResult(output)));
    }
    return type.build();
  }

  private static MethodSpec setter(
      Naming naming, Parameter parameter, boolean isInput, NodeDocs docs) {
    String name = naming.of(parameter);
    TypeMirror type = parameter.type();
    boolean spread = !isInput && naming.node.takesVarArgs(parameter);
    CodeBlock wiring =
        CodeBlock.of("given($S, $L$L)", parameter.portName(), name, spread ? ".clone()" : "");
    MethodSpec.Builder setter =
        rewiring(naming, parameter.setter(), wiring, docs.ofSetter(parameter))
            .addParameter(isInput ? JavaTypes.inputOf(type) : TypeName.get(type), name);
    if (spread) {
      Factories.takeVarArgs(setter, type, false);
    }
    return setter.build();
  }

  private static MethodSpec into(
      Naming naming, String name, String port, TypeMirror type, CodeBlock doc) {
    return rewiring(naming, name, CodeBlock.of("wire($S, key)", port), doc)
        .addParameter(JavaTypes.keyOf(type), "key")
        .build();
  }

  private static MethodSpec.Builder rewiring(
      Naming naming, String name, CodeBlock wiring, CodeBlock doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc(doc)
        .addModifiers(Modifier.PUBLIC)
        .returns(naming.nodeType())
        .addStatement(
            "return $L",
            naming.newNode(CodeBlock.of("$T.of(this).$L", RuntimeTypes.BINDING, wiring)));
  }
}
