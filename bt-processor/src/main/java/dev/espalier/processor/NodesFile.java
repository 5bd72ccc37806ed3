package dev.espalier.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.espalier.annotations.Generated;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.spi.Binding;
import dev.espalier.spi.NodeSet;
import dev.espalier.spi.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.Elements;

/** Writes the file for one annotated type. */
final class NodesFile {
  private final Elements elements;
  private final Map<String, Boolean> hidesJavaLang = new HashMap<>();

  NodesFile(Elements elements) {
    this.elements = elements;
  }

  JavaFile of(NodeClass nodes) {
    ClassName name = ClassName.get(nodes.packageName(), nodes.simpleName());
    TypeName target = TypeName.get(nodes.target().asType());
    TypeName holder = JavaTypes.generic(Target.class, target);
    List<TypeVariableName> variables = JavaTypes.variables(TypeWalk.variablesOf(nodes.target()));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(NodeDocs.ofClass(nodes, variables))
            .addAnnotation(generatedMark(nodes))
            .addModifiers(Modifier.FINAL)
            .addTypeVariables(variables)
            .addSuperinterface(NodeSet.class)
            .addField(holder, "target", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(holder, "target")
                    .addStatement("this.target = target")
                    .build())
            .addMethods(new Binders(nodes, name, variables).all());
    if (TypeWalk.isPublic(nodes.target())) {
      type.addModifiers(Modifier.PUBLIC);
    }
    Suppressions.of(nodes, elements).ifPresent(type::addAnnotation);

    List<CodeBlock> unwired = new ArrayList<>();
    for (NodeModel node : nodes.nodes()) {
      var naming = new Naming(nodes, node);
      var docs = new NodeDocs(naming, elements);
      type.addMethods(Factories.of(naming, docs, elements.isDeprecated(node.declaration())))
          .addType(NodeSubclass.of(naming, docs))
          .addType(CallRecord.of(naming));
      unwired.add(naming.unwired("target"));
    }
    type.addMethod(
        MethodSpec.methodBuilder("bindings")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .returns(JavaTypes.generic(List.class, TypeName.get(Binding.class)))
            .addStatement("return $T.of($L)", List.class, NodeDescription.onLines(unwired, 1))
            .build());
    return JavaFile.builder(nodes.packageName(), type.build())
        .skipJavaLangImports(!hidesJavaLang(nodes))
        .build();
  }

  private static AnnotationSpec generatedMark(NodeClass nodes) {
    var mark =
        AnnotationSpec.builder(Generated.class)
            .addMember("from", "$T.class", ClassName.get(nodes.origin()));
    nodes.signatures().forEach(signature -> mark.addMember("signatures", "$S", signature));
    return mark.build();
  }

  /** Tells whether the package has its own {@code Override}, {@code Process} or the like. */
  private boolean hidesJavaLang(NodeClass nodes) {
    return hidesJavaLang.computeIfAbsent(
        nodes.packageName(),
        unused ->
            elements.getPackageOf(nodes.origin()).getEnclosedElements().stream()
                .anyMatch(
                    type -> Object.class.getResource(type.getSimpleName() + ".class") != null));
  }
}
