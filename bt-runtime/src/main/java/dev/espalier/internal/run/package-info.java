/**
 * Turns a layout into steps that all instances share, and holds one instance: its halting, its
 * listeners and its mailbox.
 */
@NullMarked
package dev.espalier.internal.run;

import org.jspecify.annotations.NullMarked;
