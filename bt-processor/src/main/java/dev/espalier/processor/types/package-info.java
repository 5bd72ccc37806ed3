/** Helpers for the compiler's types and elements, and the wording of errors about them. */
@NullMarked
package dev.espalier.processor.types;

import org.jspecify.annotations.NullMarked;
