package dev.espalier.benchmarks.workload;

/** A value that travels between ports by reference. */
public record Waypoint(int id, double x) {}
