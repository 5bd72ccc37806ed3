/** Nodes for classes in a jar that we cannot edit: Pi4J's pins, on its mock platform. */
@NullMarked
package dev.espalier.examples.pi4j;

import org.jspecify.annotations.NullMarked;
