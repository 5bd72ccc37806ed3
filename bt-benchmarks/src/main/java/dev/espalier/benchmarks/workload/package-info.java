/** What every contestant is given: a robot, its sensor readings, and the trees to build. */
@NullMarked
package dev.espalier.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
