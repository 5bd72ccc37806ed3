/**
 * The wiring analysis, shared by {@code TreeDefinition}, the annotation processor and the javac
 * plugin. Each describes a tree as {@link dev.espalier.wiring.Part}s and calls {@link
 * dev.espalier.wiring.Wiring}. The package depends on no other package of Espalier.
 *
 * <p>The rule for keys is Java's definite assignment, by outcome. One pass from the leaves up gives
 * each node the {@code Effect} of each way in which it can end; one pass from the root down gives
 * the keys that are surely set where it starts. Loops need no iteration, and nothing recurses over
 * the tree.
 */
@NullMarked
package dev.espalier.wiring;

import org.jspecify.annotations.NullMarked;
