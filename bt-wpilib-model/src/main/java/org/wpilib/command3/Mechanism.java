package org.wpilib.command3;

/** Models what one command at a time, and its ancestors, may use. */
public interface Mechanism {}
