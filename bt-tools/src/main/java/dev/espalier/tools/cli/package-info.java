/** The commands of {@code espalier.jar}. */
@NullMarked
package dev.espalier.tools.cli;

import org.jspecify.annotations.NullMarked;
