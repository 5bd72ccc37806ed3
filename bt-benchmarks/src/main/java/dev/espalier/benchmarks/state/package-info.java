/** What it costs to save a tree, and to prove claims about one. */
@NullMarked
package dev.espalier.benchmarks.state;

import org.jspecify.annotations.NullMarked;
