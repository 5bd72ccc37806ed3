package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.espalier.Input;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.spi.Target;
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
    String param = object + " the object to call";
    Javadoc one = doc("Binds the nodes to an object.").tag("param", param);
    all.add(method("of", one, CodeBlock.of("of($L)", object)).addParameter(type, object).build());

    Javadoc named =
        doc("Binds the nodes to one of several objects.")
            .tag("param", param)
            .tag("param", "name what traces and errors call it");
    all.add(
        method("of", named, CodeBlock.of("of($L, name)", object))
            .addParameter(type, object)
            .addParameter(String.class, "name")
            .build());

    Javadoc keyed =
        doc("Takes the object from the blackboard, so that one definition serves many.")
            .tag("param", object + " the key of the object to call");
    TypeName key = JavaTypes.generic(Input.class, WildcardTypeName.subtypeOf(type));
    all.add(
        method("of", keyed, CodeBlock.of("from($L)", object)).addParameter(key, object).build());

    Javadoc none = doc("Binds no object, for a test that stubs the nodes.");
    all.add(method("unbound", none, CodeBlock.of("unbound()")).build());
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
            "return new $T$L($T.$L)", name, variables.isEmpty() ? "" : "<>", Target.class, target);
  }
}
