/**
 * The three arrays that are one tree's whole state, what each slot means, and the ports that reach
 * them.
 */
@NullMarked
package dev.espalier.internal.state;

import org.jspecify.annotations.NullMarked;
