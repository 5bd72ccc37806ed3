/**
 * The wiring check, which {@code TreeDefinition}, the annotation processor and the javac plugin all
 * run on a layout. Each kind of node brings its own {@link dev.espalier.internal.check.FlowRule}.
 *
 * <p>The rule for keys is Java's definite assignment, by outcome. One pass from the leaves up gives
 * each node the {@code Effect} of each way in which it can end; one pass from the root down gives
 * the keys that are surely set where it starts. Loops need no iteration, and nothing recurses over
 * the tree.
 */
@NullMarked
package dev.espalier.internal.check;

import org.jspecify.annotations.NullMarked;
