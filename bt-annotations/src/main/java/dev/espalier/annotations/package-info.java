/**
 * Annotations for the robot code that you already have.
 *
 * <p>Put {@link dev.espalier.annotations.Action} or {@link dev.espalier.annotations.Condition} on
 * methods of a class {@code Drive}, and the processor writes {@code DriveNodes}, with a typed node
 * for each. The annotations are kept in class files, so that compilers can read them from a jar;
 * nothing reads them at run time.
 */
package dev.espalier.annotations;
