/** The bridge to WPILib 2027's commands v3, {@code org.wpilib.command3}. */
@NullMarked
package dev.espalier.wpilib.command3;

import org.jspecify.annotations.NullMarked;
