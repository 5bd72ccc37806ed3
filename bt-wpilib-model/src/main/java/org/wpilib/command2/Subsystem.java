package org.wpilib.command2;

/** Models what one command at a time may use. */
public interface Subsystem {}
