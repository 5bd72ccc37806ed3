/** The bridge's logic, which names no class of WPILib. It is not API. */
@NullMarked
package dev.espalier.wpilib.internal;

import org.jspecify.annotations.NullMarked;
