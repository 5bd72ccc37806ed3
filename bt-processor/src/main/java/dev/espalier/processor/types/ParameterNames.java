package dev.espalier.processor.types;

import dev.espalier.annotations.Generated;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names of a method's parameters. A class file may lack them, so each generated class
 * keeps the names that its source had, and they are read back from there.
 */
public final class ParameterNames {
  private final Scope scope;
  private final Set<String> signatures = new TreeSet<>();

  public ParameterNames(Scope scope) {
    this.scope = scope;
  }

  /** Returns the names, or null if they are lost. */
  public @Nullable List<String> of(Element member) {
    if (!(member instanceof ExecutableElement method)) {
      return List.of();
    }
    List<String> names =
        method.getParameters().stream().map(p -> p.getSimpleName().toString()).toList();
    boolean madeUp =
        !names.isEmpty()
            && IntStream.range(0, names.size()).allMatch(i -> names.get(i).equals("arg" + i));
    return madeUp ? recover(method) : names;
  }

  /** Notes names for the generated class to keep. */
  public void keep(Element member, List<String> names) {
    if (member instanceof ExecutableElement method && !names.isEmpty()) {
      signatures.add(signature(method, names));
    }
  }

  public List<String> kept() {
    return List.copyOf(signatures);
  }

  private @Nullable List<String> recover(ExecutableElement method) {
    for (TypeElement type : scope.hierarchy(scope.origin)) {
      for (String signature : keptFor(type)) {
        List<String> names =
            Arrays.stream(signature.substring(0, signature.length() - 1).split(", ", -1))
                .map(parameter -> parameter.substring(parameter.lastIndexOf(' ') + 1))
                .toList();
        if (names.size() == method.getParameters().size()
            && signature.equals(signature(method, names))) {
          return names;
        }
      }
    }
    return null;
  }

  private List<String> keptFor(TypeElement type) {
    String packageName = scope.elements.getPackageOf(type).getQualifiedName().toString();
    String name = Names.nodesClass(type.equals(scope.origin) ? scope.target : type);
    TypeElement generated = scope.elements.getTypeElement(Names.qualify(packageName, name));
    Attributes mark = generated == null ? null : Attributes.of(generated, Generated.class);
    return mark == null ? List.of() : mark.strings("signatures");
  }

  private String signature(ExecutableElement method, List<String> names) {
    StringJoiner text = new StringJoiner(", ", method.getSimpleName() + "(", ")");
    for (int i = 0; i < names.size(); i++) {
      TypeMirror type = scope.erasure(method.getParameters().get(i).asType());
      text.add(Display.of(type).replaceFirst("<.*>", "") + " " + names.get(i));
    }
    return text.toString();
  }
}
