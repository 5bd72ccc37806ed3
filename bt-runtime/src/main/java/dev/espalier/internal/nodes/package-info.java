/**
 * The built-in nodes. Each file has a node's kind, its rule for the wiring check, and its step.
 *
 * <p>A step never halts what is left running when the tree stops: the engine does. What a step
 * counts during one run it sets afresh at the start, so a halt has nothing to clear.
 */
@NullMarked
package dev.espalier.internal.nodes;

import org.jspecify.annotations.NullMarked;
