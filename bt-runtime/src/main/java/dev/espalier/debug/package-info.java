/**
 * Ways to see what a tree does: text and diagrams, a log of changes, statistics and recordings.
 *
 * <p>Those that follow a tree are {@link dev.espalier.TreeListener}s. All but {@link
 * dev.espalier.debug.Coverage} serve one tree each.
 */
@NullMarked
package dev.espalier.debug;

import org.jspecify.annotations.NullMarked;
