package edu.wpi.first.wpilibj2.command;

/** Models what one command at a time may use. */
public interface Subsystem {}
