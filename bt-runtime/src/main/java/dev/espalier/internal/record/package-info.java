/**
 * Writes and reads the format of docs/recording-format.md, for {@code debug} and for replays.
 *
 * <p>{@code Journal} encodes what a tree's trace tells it into a {@code Backlog}, and {@code
 * FrameWriter} stores that. {@code FrameReader} indexes a file as an {@code Archive}, whose
 * segments {@code EventReader} decodes.
 */
@NullMarked
package dev.espalier.internal.record;

import org.jspecify.annotations.NullMarked;
