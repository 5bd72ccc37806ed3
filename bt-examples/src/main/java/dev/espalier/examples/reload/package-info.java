/** A mission whose file is edited while it runs. */
@NullMarked
package dev.espalier.examples.reload;

import org.jspecify.annotations.NullMarked;
