package dev.espalier.processor.plugin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreeScanner;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Tells which methods no subclass overrides. It is shown each file as that is parsed. */
final class Overrides extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** How many methods of each name are declared by classes that extend another. */
  private final Map<Name, Integer> inSubclasses = new HashMap<>();

  @Override
  public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
    if (type.getExtendsClause() != null || type.getSimpleName().isEmpty()) {
      for (var member : type.getMembers()) {
        if (member instanceof MethodTree method) {
          inSubclasses.merge(method.getName(), 1, Integer::sum);
        }
      }
    }
    return super.visitClass(type, null);
  }

  boolean isNeverOverridden(ExecutableElement method) {
    TypeElement owner = (TypeElement) KnownTypes.ownerOf(method);
    Set<Modifier> modifiers = method.getModifiers();
    if (modifiers.contains(Modifier.STATIC)
        || modifiers.contains(Modifier.PRIVATE)
        || modifiers.contains(Modifier.FINAL)
        || owner.getModifiers().contains(Modifier.FINAL)) {
      return true;
    }
    // A class that is abstract, or open to other packages, is meant for subclasses that are not
    // here.
    if (owner.getKind() != ElementKind.CLASS
        || owner.getModifiers().contains(Modifier.ABSTRACT)
        || (isOpen(owner.getModifiers()) && isOpen(modifiers))) {
      return false;
    }
    int own = KnownTypes.is(owner.getSuperclass(), Object.class.getName()) ? 0 : 1;
    return inSubclasses.getOrDefault(method.getSimpleName(), 0) <= own;
  }

  private static boolean isOpen(Set<Modifier> modifiers) {
    return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
  }
}
