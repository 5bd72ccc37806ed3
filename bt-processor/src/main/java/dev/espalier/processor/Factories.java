package dev.espalier.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Writes the methods that make a node from its required inputs. */
final class Factories {
  private static final int MOST_MIXED = 3;

  private Factories() {}

  static List<MethodSpec> of(Naming naming, NodeDocs docs, boolean deprecated) {
    int count = naming.node.required().size();
    List<IntPredicate> mixes =
        count > MOST_MIXED
            ? List.of(port -> false, port -> true)
            : IntStream.range(0, 1 << count)
                .<IntPredicate>mapToObj(mix -> port -> (mix >> port & 1) == 1)
                .toList();
    CodeBlock doc = docs.ofFactory();
    List<MethodSpec> factories = new ArrayList<>();
    for (IntPredicate isInput : mixes) {
      MethodSpec.Builder factory = factory(naming, isInput).addJavadoc(doc);
      factories.add((deprecated ? factory.addAnnotation(Deprecated.class) : factory).build());
    }
    return factories;
  }

  private static MethodSpec.Builder factory(Naming naming, IntPredicate isInput) {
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
      binding.add(
          "$Z.$L", addInput(factory, naming, required.get(i), isInput.test(i), node.isStatic()));
    }
    return factory.addStatement("return $L", naming.newNode(binding.build()));
  }

  /** Adds a parameter for a port's value or {@code Input}, and returns the call that wires it. */
  static CodeBlock addInput(
      MethodSpec.Builder method, Naming naming, Parameter port, boolean isInput, boolean isStatic) {
    String name = naming.of(port);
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
