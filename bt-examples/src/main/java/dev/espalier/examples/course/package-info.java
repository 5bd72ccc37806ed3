/** A short course. Each step is a program that teaches one idea, on one toy robot. */
@NullMarked
package dev.espalier.examples.course;

import org.jspecify.annotations.NullMarked;
