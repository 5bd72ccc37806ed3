package dev.espalier.processor.model;

import com.palantir.javapoet.CodeBlock;

/**
 * The value of a {@code Default} annotation.
 *
 * @param text what the user wrote
 * @param expression the Java expression for it
 */
public record DefaultValue(String text, CodeBlock expression) {}
