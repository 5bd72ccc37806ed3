/**
 * A tree's life around its ticks: which thread may work on it, stops, pauses, closing, and the
 * JVM's exit.
 */
@NullMarked
package dev.espalier.internal.life;

import org.jspecify.annotations.NullMarked;
