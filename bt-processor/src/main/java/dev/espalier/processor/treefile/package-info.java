/** Checks the file that a {@code @TreeFile} names, and writes its factory. */
@NullMarked
package dev.espalier.processor.treefile;

import org.jspecify.annotations.NullMarked;
