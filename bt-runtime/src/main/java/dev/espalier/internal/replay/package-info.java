/**
 * Runs a tree on what a recording says came into it, and finds where it does something else.
 *
 * <p>{@code Playback} reads the recording as cues, {@code Rerun} makes its ticks and moves, {@code
 * Recorded} makes the stand-ins for the user's code, and {@code Prompter} answers those and checks
 * them.
 */
@NullMarked
package dev.espalier.internal.replay;

import org.jspecify.annotations.NullMarked;
