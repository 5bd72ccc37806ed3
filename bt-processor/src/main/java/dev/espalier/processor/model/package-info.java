/**
 * Reads annotated types into immutable descriptions of their nodes.
 *
 * <p>Start at {@link dev.espalier.processor.model.NodeReader}. It needs only {@code Elements} and
 * {@code Types}, and reports nothing itself, so a processor and a javac plugin can both use it.
 */
@NullMarked
package dev.espalier.processor.model;

import org.jspecify.annotations.NullMarked;
