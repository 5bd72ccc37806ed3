package dev.espalier.processor.plugin;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;

/**
 * What the plugin keeps of a top-level class.
 *
 * @param definitions each variable's initialiser, and each method's only returned expression
 * @param unstable the locals and parameters whose value may change
 * @param pure the methods that only declare and return, and hand no node to other code
 * @param checks what there is to check in the class, in the order of the source
 */
record ClassIndex(
    Map<Element, Term> definitions,
    Set<Element> unstable,
    Set<Element> pure,
    List<Consumer<Frame>> checks) {
  static final ClassIndex EMPTY = new ClassIndex(Map.of(), Set.of(), Set.of(), List.of());

  ClassIndex withoutChecks() {
    return checks.isEmpty() ? this : new ClassIndex(definitions, unstable, pure, List.of());
  }
}
