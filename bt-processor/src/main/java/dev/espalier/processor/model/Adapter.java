package dev.espalier.processor.model;

import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * A static method that turns a framework's type into one that a node can run.
 *
 * @param owner the class that {@code AdaptWith} names
 * @param method the method
 * @param returnType what it returns for the action's return type
 */
public record Adapter(TypeElement owner, ExecutableElement method, TypeMirror returnType) {}
