/** Times javac with and without the annotation processor. */
@NullMarked
package dev.espalier.benchmarks.compiling;

import org.jspecify.annotations.NullMarked;
