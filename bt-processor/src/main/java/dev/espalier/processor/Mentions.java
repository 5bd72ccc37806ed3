package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import dev.espalier.processor.model.Adapter;
import dev.espalier.processor.model.Forwarding;
import dev.espalier.processor.model.Hook;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.types.TypeWalk;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** The user's types and members that one generated file refers to. */
final class Mentions {
  private final Set<Element> elements = new HashSet<>();
  private final Set<String> qualifiedNames = new HashSet<>();
  private boolean hasRawType;

  Mentions(NodeClass nodes) {
    add(nodes.origin());
    add(nodes.target());
    TypeWalk.variablesOf(nodes.target()).forEach(each -> TypeWalk.bounds(each).forEach(this::add));
    nodes.nodes().forEach(this::add);
    Forwarding forwarding = nodes.forwarding();
    if (forwarding != null) {
      for (Forwarding.Method method : forwarding.methods()) {
        add(method.declaration());
        add(method.member());
        method.type().getParameterTypes().forEach(this::add);
        method.type().getThrownTypes().forEach(this::add);
        add(method.type().getReturnType());
      }
    }
  }

  /** Returns them all, with the classes around them. */
  Set<Element> elements() {
    return elements;
  }

  boolean hasRawType() {
    return hasRawType;
  }

  /**
   * Names a nested class of ours. It gives way to a type of the default package, which has no
   * longer name to be reached by: {@code PathNode_} beside the user's {@code PathNode}.
   */
  ClassName nested(ClassName outer, String name) {
    return qualifiedNames.contains(name) ? nested(outer, name + "_") : outer.nestedClass(name);
  }

  private void add(NodeModel node) {
    add(node.member());
    node.typeVariables().forEach(variable -> TypeWalk.bounds(variable).forEach(this::add));
    node.parameters().forEach(parameter -> add(parameter.declaredType()));
    node.result().outputs().forEach(output -> add(output.type()));
    add(node.result().type());
    add(node.result().returnType());
    node.checkedExceptions().forEach(this::add);
    node.failOn().forEach(this::add);
    node.claims().forEach(claim -> add(claim.declaredBy()));
    for (Hook hook : node.hooks().values()) {
      add(hook.member());
      hook.parameterTypes().forEach(this::add);
    }
    Adapter adapter = node.result().adapter();
    if (adapter != null) {
      add(adapter.owner());
      add(adapter.method());
    }
  }

  private void add(TypeMirror type) {
    for (DeclaredType part : TypeWalk.classesIn(type)) {
      add(part.asElement());
      hasRawType |=
          part.getTypeArguments().isEmpty()
              && !TypeWalk.element(part).getTypeParameters().isEmpty();
    }
  }

  private void add(Element element) {
    for (Element at = element;
        at != null && !(at instanceof PackageElement) && elements.add(at);
        at = at.getEnclosingElement()) {
      if (at instanceof TypeElement type) {
        qualifiedNames.add(type.getQualifiedName().toString());
      }
    }
  }
}
