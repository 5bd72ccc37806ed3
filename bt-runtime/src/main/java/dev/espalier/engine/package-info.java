/**
 * Turns a description of a tree into code and state, and ticks it.
 *
 * <p>A {@link dev.espalier.engine.Plan} describes a node. A {@link dev.espalier.engine.Layout}
 * gives each use of a plan a place. A {@link dev.espalier.engine.Program} holds a shared, immutable
 * {@link dev.espalier.engine.Step} per place. A {@link dev.espalier.engine.Run} holds the three
 * flat arrays of one instance.
 */
package dev.espalier.engine;
