package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes {@code of} and {@code unbound}, which say what object the nodes call. */
final class Binders {
  private final NodeClass nodes;
  private final ClassName name;
  private final List<TypeVariableName> variables;

  Binders(NodeClass nodes, ClassName name, List<TypeVariableName> variables) {
    this.nodes = nodes;
    this.name = name;
    this.variables = variables;
  }

  List<MethodSpec> all() {
    TypeName type = TypeName.get(nodes.target().asType());
    String object = Naming.variableFor(nodes.target());
    List<MethodSpec> all = new ArrayList<>();
    if (nodes.nodes().stream().allMatch(NodeModel::isStatic)) {
      CodeBlock statics = CodeBlock.of("statics($T.class)", ClassName.get(nodes.target()));
      all.add(method("of", doc("Gathers the static nodes, for a loader."), statics).build());
    }
    all.add(
        method(
                "of",
                doc("Binds the nodes to an object.").tag("param", object + " the object to call"),
                CodeBlock.of("of($L)", object))
            .addParameter(type, object)
            .build());
    all.add(
        method(
                "of",
                doc("Binds the nodes to one of several objects.")
                    .tag("param", object + " the object to call")
                    .tag("param", "name what traces and errors call it"),
                CodeBlock.of("of($L, name)", object))
            .addParameter(type, object)
            .addParameter(String.class, "name")
            .build());
    all.add(
        method(
                "of",
                doc("Takes the object from the blackboard, so that one definition serves many.")
                    .tag("param", object + " the key of the object to call"),
                CodeBlock.of("from($L)", object))
            .addParameter(
                JavaTypes.generic(RuntimeTypes.INPUT, WildcardTypeName.subtypeOf(type)), object)
            .build());
    all.add(
        method(
                "unbound",
                doc("Binds no object, for a test that stubs the nodes."),
                CodeBlock.of("unbound()"))
            .build());
    return all;
  }

  private Javadoc doc(String summary) {
    return new Javadoc().paragraph(summary).typeVariables(variables);
  }

  private MethodSpec.Builder method(String methodName, Javadoc doc, CodeBlock target) {
    return MethodSpec.methodBuilder(methodName)
        .addJavadoc(doc.tag("return", "the nodes").build())
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .addTypeVariables(variables)
        .returns(JavaTypes.generic(name, variables))
        .addStatement(
            "return new $T$L($T.$L)",
            name,
            variables.isEmpty() ? "" : "<>",
            RuntimeTypes.TARGET,
            target);
  }
}
