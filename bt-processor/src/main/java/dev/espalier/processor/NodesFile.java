package dev.espalier.processor;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.espalier.Input;
import dev.espalier.annotations.Generated;
import dev.espalier.processor.model.Forwarding;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.spi.Binding;
import dev.espalier.spi.NodeSet;
import dev.espalier.spi.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.Elements;

/** Writes the file for one annotated type. Records apart, it keeps to Java 8 and its library. */
final class NodesFile {
  private final Elements elements;
  private final boolean hasRecords;
  private final Map<String, Boolean> hidesJavaLang = new HashMap<>();

  NodesFile(ProcessingEnvironment compiler) {
    this.elements = compiler.getElementUtils();
    // An Android project may have a new language and an old library.
    this.hasRecords =
        compiler.getSourceVersion().compareTo(SourceVersion.RELEASE_16) >= 0
            && elements.getTypeElement(Record.class.getName()) != null;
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
    var mentions = new Mentions(nodes);
    suppressions(nodes, mentions).ifPresent(type::addAnnotation);

    List<CodeBlock> unwired = new ArrayList<>();
    var calls = new CallFactory(mentions.nested(name, "CallFactory"));
    for (NodeModel node : nodes.nodes()) {
      var naming = new Naming(nodes, node, mentions);
      var docs = new NodeDocs(naming, elements);
      type.addMethods(
              NodeSubclass.factories(naming, docs, elements.isDeprecated(node.declaration())))
          .addType(NodeSubclass.of(naming, docs, calls.add(naming)))
          .addType(CallRecord.of(naming, hasRecords));
      unwired.add(naming.unwired("target"));
    }
    if (!unwired.isEmpty()) {
      type.addType(calls.build());
    }
    Forwarding forwarding = nodes.forwarding();
    if (forwarding != null) {
      type.addType(ForwarderClass.of(nodes, forwarding, mentions));
    }
    type.addMethod(
        MethodSpec.methodBuilder("bindings")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .returns(JavaTypes.generic(List.class, TypeName.get(Binding.class)))
            .addStatement("return $T.asList($L)", Arrays.class, NodeDescription.onLines(unwired, 1))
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

  /** Writes {@code of} and {@code unbound}, which say what object the nodes call. */
  private record Binders(NodeClass nodes, ClassName name, List<TypeVariableName> variables) {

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
              "return new $T$L($T.$L)",
              name,
              variables.isEmpty() ? "" : "<>",
              Target.class,
              target);
    }
  }

  /** Finds the warnings that the user's types would raise in a file that the user cannot edit. */
  private Optional<AnnotationSpec> suppressions(NodeClass nodes, Mentions mentions) {
    Set<String> names = new TreeSet<>();
    for (NodeModel node : nodes.nodes()) {
      if (node.parameters().stream()
          .anyMatch(p -> node.takesVarArgs(p) && !JavaTypes.isReifiable(p.type()))) {
        names.add("varargs");
      }
    }
    if (mentions.hasRawType()) {
      names.addAll(List.of("rawtypes", "unchecked"));
    }
    if (mentions.elements().stream().anyMatch(elements::isDeprecated)) {
      names.addAll(List.of("deprecation", "removal"));
    }
    if (TypeWalk.isPublic(nodes.target())) {
      // A module may export this class and still not require ours transitively.
      names.add("exports");
    }
    if (names.isEmpty()) {
      return Optional.empty();
    }
    // Eclipse's compiler warns of a name that it does not know or need, unless "all" is there too.
    names.add("all");
    String list = names.stream().collect(joining("\", \"", "{\"", "\"}"));
    return Optional.of(
        AnnotationSpec.builder(SuppressWarnings.class).addMember("value", "$L", list).build());
  }
}
