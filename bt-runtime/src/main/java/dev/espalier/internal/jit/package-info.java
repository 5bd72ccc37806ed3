/**
 * Makes a hot tree faster, by giving it classes of its own. Nothing here is loaded before then, and
 * nothing else depends on it.
 */
@NullMarked
package dev.espalier.internal.jit;

import org.jspecify.annotations.NullMarked;
