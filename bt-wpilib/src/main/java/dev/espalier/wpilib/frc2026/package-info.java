/** The bridge to WPILib 2026's commands, {@code edu.wpi.first.wpilibj2.command}. */
@NullMarked
package dev.espalier.wpilib.frc2026;

import org.jspecify.annotations.NullMarked;
