/**
 * Saves a tree's state and restores it, in the format of docs/snapshot-format.md.
 *
 * <p>{@code Values} turns the user's values into bytes and back.
 */
@NullMarked
package dev.espalier.internal.save;

import org.jspecify.annotations.NullMarked;
