package dev.espalier.processor;

import static com.palantir.javapoet.MethodSpec.methodBuilder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.espalier.processor.model.Adapter;
import dev.espalier.processor.model.MethodShape;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.processor.model.Result;
import dev.espalier.processor.types.Wpilib;
import dev.espalier.spi.Binding;
import dev.espalier.spi.GeneratedAction;
import dev.espalier.spi.GeneratedCondition;
import dev.espalier.spi.KeptSupplier;
import dev.espalier.spi.NodeType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/**
 * Writes what the user calls: a node's factories, and its class with a setter per optional port.
 */
final class NodeSubclass {
  private NodeSubclass() {}

  static TypeSpec of(Naming naming, NodeDocs docs, CodeBlock calls) {
    NodeModel node = naming.node;
    FieldSpec description =
        FieldSpec.builder(NodeType.class, "TYPE")
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer(NodeDescription.of(naming, docs, calls))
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
    Adapter adapter = node.result().adapter();
    if (adapter != null) {
      Wpilib.bridgeWith(adapter.owner().getQualifiedName())
          .ifPresent(bridge -> type.addSuperinterface(bridge.marker()));
    } else if (node.result().kind() == Result.Kind.SUPPLIER) {
      type.addSuperinterface(KeptSupplier.Keeper.class);
    }
    for (Parameter parameter : node.parameters()) {
      if (parameter.kind() == Parameter.Kind.OUTPUT) {
        CodeBlock doc = docs.ofOutput(parameter);
        type.addMethod(
            into(naming, parameter.setter(), parameter.portName(), parameter.type(), doc));
      } else if (!parameter.isRequired()) {
        Given.waysOf(parameter)
            .forEach(way -> type.addMethod(setter(naming, parameter, way, docs)));
      }
    }
    for (OutputPort output : node.result().outputs()) {
      type.addMethod(
          into(naming, output.setter(), output.portName(), output.type(), docs.ofResult(output)));
    }
    return type.build();
  }

  private static MethodSpec setter(Naming naming, Parameter parameter, Given way, NodeDocs docs) {
    MethodSpec.Builder setter =
        methodBuilder(parameter.setter()).addJavadoc(docs.ofSetter(parameter));
    return rewiring(naming, setter, addInput(setter, naming, parameter, way, false));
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

  /** Writes the methods that make a node from its required inputs. */
  static List<MethodSpec> factories(Naming naming, NodeDocs docs, boolean deprecated) {
    CodeBlock doc = docs.ofFactory();
    List<MethodSpec> factories = new ArrayList<>();
    for (List<Given> mix : Given.mixesOf(naming.node.required())) {
      MethodSpec.Builder factory = factory(naming, mix).addJavadoc(doc);
      factories.add((deprecated ? factory.addAnnotation(Deprecated.class) : factory).build());
    }
    return factories;
  }

  private static MethodSpec.Builder factory(Naming naming, List<Given> mix) {
    NodeModel node = naming.node;
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder(node.name())
            .addModifiers(naming.visibility())
            .addTypeVariables(JavaTypes.variables(node.typeVariables()))
            .returns(naming.nodeType());
    if (node.isStatic()) {
      factory.addModifiers(Modifier.STATIC);
    }
    List<Parameter> required = node.required();
    boolean hidden = required.stream().anyMatch(parameter -> parameter.name().equals("target"));
    CodeBlock.Builder binding = naming.unwired(hidden ? "this.target" : "target").toBuilder();
    for (int i = 0; i < required.size(); i++) {
      binding.add("$Z.$L", addInput(factory, naming, required.get(i), mix.get(i), node.isStatic()));
    }
    return factory.addStatement("return $L", naming.newNode(binding.build()));
  }

  /** Adds a parameter for a port's value or {@code Input}, and returns the call that wires it. */
  private static CodeBlock addInput(
      MethodSpec.Builder method, Naming naming, Parameter port, Given way, boolean isStatic) {
    String name = naming.of(port);
    if (way == Given.SUPPLIER) {
      method.addParameter(DoubleSupplier.class, name);
      return CodeBlock.of("supplied($S, $L)", port.portName(), name);
    }
    boolean isInput = way == Given.INPUT;
    method.addParameter(isInput ? JavaTypes.inputOf(port.type()) : TypeName.get(port.type()), name);
    boolean spread = !isInput && naming.node.takesVarArgs(port);
    method.varargs(spread);
    if (spread && !JavaTypes.isReifiable(port.type())) {
      method.addAnnotation(SafeVarargs.class);
      if (!isStatic) {
        method.addModifiers(Modifier.FINAL);
      }
    }
    return CodeBlock.of("given($S, $L$L)", port.portName(), name, spread ? ".clone()" : "");
  }
}
