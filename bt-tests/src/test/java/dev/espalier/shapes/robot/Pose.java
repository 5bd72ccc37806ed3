package dev.espalier.shapes.robot;

import dev.espalier.annotations.Port;

/** A place on the floor, in metres. */
public record Pose(double x, @Port("north") double y) {}
