/** Nodes for methods that return a framework's command objects, ticked from a 20 ms robot loop. */
@NullMarked
package dev.espalier.examples.commands;

import org.jspecify.annotations.NullMarked;
