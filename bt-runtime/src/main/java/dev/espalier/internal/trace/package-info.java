/**
 * What changes in a run and what comes into it, for recorders and logs. A tick in which nothing
 * changes only compares. Start at {@link dev.espalier.internal.trace.Trace}.
 */
@NullMarked
package dev.espalier.internal.trace;

import org.jspecify.annotations.NullMarked;
