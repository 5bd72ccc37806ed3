package dev.espalier.processor;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.AnnotationSpec;
import dev.espalier.processor.model.Adapter;
import dev.espalier.processor.model.Hook;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.types.TypeWalk;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Finds the warnings that the user's own types would raise in a file that the user cannot edit. */
final class Suppressions {
  private Suppressions() {}

  static Optional<AnnotationSpec> of(NodeClass nodes, Elements elements) {
    Set<String> names = new TreeSet<>();
    List<Element> used = new ArrayList<>(List.of(nodes.origin(), nodes.target()));
    List<TypeMirror> types = new ArrayList<>();
    TypeWalk.variablesOf(nodes.target())
        .forEach(variable -> types.addAll(TypeWalk.bounds(variable)));
    for (NodeModel node : nodes.nodes()) {
      collect(node, used, types);
      if (node.parameters().stream()
          .anyMatch(p -> node.takesVarArgs(p) && !JavaTypes.isReifiable(p.type()))) {
        names.add("varargs");
      }
    }
    for (TypeMirror type : types) {
      for (DeclaredType part : TypeWalk.classesIn(type)) {
        used.add(part.asElement());
        if (part.getTypeArguments().isEmpty()
            && !TypeWalk.element(part).getTypeParameters().isEmpty()) {
          names.addAll(List.of("rawtypes", "unchecked"));
        }
      }
    }
    for (Element element : new LinkedHashSet<>(used)) {
      for (Element at = element;
          at != null && !(at instanceof PackageElement);
          at = at.getEnclosingElement()) {
        if (elements.isDeprecated(at)) {
          names.addAll(List.of("deprecation", "removal"));
        }
      }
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

  private static void collect(NodeModel node, List<Element> used, List<TypeMirror> types) {
    used.add(node.member());
    node.typeVariables().forEach(variable -> types.addAll(TypeWalk.bounds(variable)));
    node.parameters().forEach(parameter -> types.add(parameter.declaredType()));
    node.result().outputs().forEach(output -> types.add(output.type()));
    types.add(node.result().type());
    types.add(node.result().returnType());
    types.addAll(node.checkedExceptions());
    types.addAll(node.failOn());
    for (Hook hook : node.hooks().values()) {
      used.add(hook.member());
      types.addAll(hook.parameterTypes());
    }
    Adapter adapter = node.result().adapter();
    if (adapter != null) {
      used.add(adapter.method());
    }
  }
}
