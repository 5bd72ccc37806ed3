package dev.espalier.processor.types;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;

/** Reads the components of record types. */
public final class Records {
  private Records() {}

  /** Finds an accessor by name, since compilers do not link it for a record in a class file. */
  public static ExecutableElement accessor(RecordComponentElement component) {
    return ElementFilter.methodsIn(TypeWalk.ownerOf(component).getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().contentEquals(component.getSimpleName()))
        .filter(method -> method.getParameters().isEmpty())
        .findFirst()
        .orElseGet(component::getAccessor);
  }

  /** Returns a component's type with the record's type arguments filled in. */
  public static TypeMirror typeOf(
      Scope scope, DeclaredType record, RecordComponentElement component) {
    TypeMirror declared = TypeWalk.resolved(component.asType());
    List<TypeVariable> variables = TypeWalk.variablesOf(TypeWalk.element(record));
    if (variables.isEmpty()) {
      return declared;
    }
    return record.getTypeArguments().isEmpty()
        ? scope.erasure(declared)
        : new Substitution(scope, variables)
            .bind(TypeWalk.element(record).asType(), record)
            .apply(declared);
  }
}
