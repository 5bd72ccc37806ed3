/**
 * The one description of a tree. A {@link dev.espalier.internal.model.Plan} describes a node of
 * some {@link dev.espalier.internal.model.Kind}, and a {@link dev.espalier.internal.model.Layout}
 * numbers each use of it. The wiring check, the engine, the listeners and XML export all read
 * these.
 */
@NullMarked
package dev.espalier.internal.model;

import org.jspecify.annotations.NullMarked;
