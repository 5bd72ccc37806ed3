package dev.espalier.wiring;

/**
 * An actuator that an action needs to itself.
 *
 * @param id equal for the same actuator of the same object
 * @param name what a message calls it
 */
public record Claim(Object id, String name) {}
