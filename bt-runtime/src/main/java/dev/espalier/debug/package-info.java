/**
 * Ways to see what a tree does: text and diagrams, a log of changes, statistics and recordings.
 *
 * <p>Those that follow a tree are {@link dev.espalier.TreeListener}s. Each serves one tree.
 */
@NullMarked
package dev.espalier.debug;

import org.jspecify.annotations.NullMarked;
