/** A game: thousands of guards share one tree, and each makes its own choices. */
@NullMarked
package dev.espalier.examples.game;

import org.jspecify.annotations.NullMarked;
