/**
 * Saves a tree's state and restores it, in the format of docs/snapshot-format.md.
 *
 * <p>{@code Saver} reads a run into a {@code SavedState}, which {@code SnapshotFormat} turns into
 * bytes and back. {@code Restorer} puts it into a new run, whose nodes {@code Matching} has paired
 * with the saved ones. {@code Values} encodes the user's values.
 */
@NullMarked
package dev.espalier.internal.save;

import org.jspecify.annotations.NullMarked;
