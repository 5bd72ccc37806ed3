/**
 * The javac plugin, which runs the wiring analysis on trees as they are written in source.
 *
 * <p>javac rewrites each class's syntax soon after it has analysed it. So the plugin turns the
 * expressions that matter into {@code Term}s at once, and evaluates those, then or from a later
 * class, into the analysis's model. Whatever it cannot be sure of evaluates to an {@code Unknown},
 * about which nothing is reported.
 */
@NullMarked
package dev.espalier.processor.plugin;

import org.jspecify.annotations.NullMarked;
