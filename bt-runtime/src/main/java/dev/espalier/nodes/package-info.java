/**
 * The built-in nodes, one kind per file. Each has a factory for its plan, and the step that ticks.
 *
 * <p>A step never halts what is left running when the tree stops: the engine does. What a step
 * counts during one run it sets afresh at the start, so a halt has nothing to clear. Sequences and
 * fallbacks are the engine's {@link dev.espalier.engine.Chain}.
 */
package dev.espalier.nodes;
