package dev.espalier.benchmarks;

/** A value that travels between ports by reference. */
record Pose(int id, double x) {}
