package dev.espalier.processor.model;

import java.util.List;

/**
 * An actuator of a node's object. Two nodes on one object are exclusive when they have claims of
 * one name whose arguments have equal values.
 *
 * @param name a name from {@code Uses}, or a stop method's signature, such as {@code stop(int)}
 * @param arguments the ports whose values the stop method takes
 */
public record Claim(String name, List<Parameter> arguments) {}
