package dev.espalier.processor.model;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;

/**
 * How to implement a {@code NodesFor} interface by calling its target, so that its {@code default}
 * methods can run.
 *
 * @param mirror the interface, with the target's type variables
 * @param methods the methods to implement
 */
public record Forwarding(DeclaredType mirror, List<Method> methods) {
  /**
   * One method to implement.
   *
   * @param declaration the interface's method
   * @param type its signature, with the target's type variables
   * @param member the target's method or field
   */
  public record Method(ExecutableElement declaration, ExecutableType type, Element member) {}
}
