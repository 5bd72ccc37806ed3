/** The annotation processor: writes {@code DriveNodes} for an annotated class {@code Drive}. */
@NullMarked
package dev.espalier.processor;

import org.jspecify.annotations.NullMarked;
