/** The bridge to WPILib 2027's commands v2, {@code org.wpilib.command2}. */
@NullMarked
package dev.espalier.wpilib.command2;

import org.jspecify.annotations.NullMarked;
