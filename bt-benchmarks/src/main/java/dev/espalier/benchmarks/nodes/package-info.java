/** A small workload for one kind of node at a time, and the same by hand. */
@NullMarked
package dev.espalier.benchmarks.nodes;

import org.jspecify.annotations.NullMarked;
