package dev.espalier.processor;

import static com.palantir.javapoet.MethodSpec.methodBuilder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.espalier.processor.model.MethodShape;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.spi.Binding;
import dev.espalier.spi.GeneratedAction;
import dev.espalier.spi.GeneratedCondition;
import dev.espalier.spi.NodeType;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Writes a node's own class, with a method for each port that may be left unwired. */
final class NodeSubclass {
  private NodeSubclass() {}

  static TypeSpec of(Naming naming, NodeDocs docs) {
    NodeModel node = naming.node;
    FieldSpec description =
        FieldSpec.builder(NodeType.class, "TYPE")
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer(NodeDescription.of(naming, docs))
            .build();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(naming.nodeClass)
            .addJavadoc(docs.ofNode())
            .addModifiers(naming.visibility().toArray(Modifier[]::new))
            .addModifiers(Modifier.STATIC, Modifier.FINAL)
            .addTypeVariables(naming.variables)
            .superclass(
                node.shape() == MethodShape.CONDITION
                    ? GeneratedCondition.class
                    : GeneratedAction.class)
            .addField(description)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(Binding.class, "binding")
                    .addStatement("super(binding)")
                    .build());
    for (Parameter parameter : node.parameters()) {
      if (parameter.kind() == Parameter.Kind.OUTPUT) {
        CodeBlock doc = docs.ofOutput(parameter);
        type.addMethod(
            into(naming, parameter.setter(), parameter.portName(), parameter.type(), doc));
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
    MethodSpec.Builder setter =
        methodBuilder(parameter.setter()).addJavadoc(docs.ofSetter(parameter));
    return rewiring(naming, setter, Factories.addInput(setter, naming, parameter, isInput, false));
  }

  private static MethodSpec into(
      Naming naming, String name, String port, TypeMirror type, CodeBlock doc) {
    var method = methodBuilder(name).addJavadoc(doc).addParameter(JavaTypes.keyOf(type), "key");
    return rewiring(naming, method, CodeBlock.of("wire($S, key)", port));
  }

  private static MethodSpec rewiring(Naming naming, MethodSpec.Builder method, CodeBlock wiring) {
    CodeBlock node = naming.newNode(CodeBlock.of("$T.of(this).$L", Binding.class, wiring));
    return method
        .addModifiers(Modifier.PUBLIC)
        .returns(naming.nodeType())
        .addStatement("return $L", node)
        .build();
  }
}
