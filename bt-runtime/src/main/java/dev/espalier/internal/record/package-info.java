/**
 * Writes and reads the format of docs/recording-format.md, for the classes of {@code debug}.
 *
 * <p>{@code Changes} reduces a tree's events to changes of status, {@code Journal} encodes them
 * into segments, and {@code FrameWriter} stores those. {@code FrameReader} indexes a file as an
 * {@code Archive}, whose segments {@code RecordedState} decodes.
 */
@NullMarked
package dev.espalier.internal.record;

import org.jspecify.annotations.NullMarked;
