/** All that Espalier asks of a JVM beyond plain Java, so that a port has one place to look at. */
@NullMarked
package dev.espalier.internal.platform;

import org.jspecify.annotations.NullMarked;
