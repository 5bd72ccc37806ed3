package dev.espalier.engine;

import java.util.List;

/**
 * An actuator that an action drives. Two actions are exclusive when they have the same target
 * object, the same actuator, and equal values in the argument ports.
 *
 * @param actuator a name from {@code @Uses}, or a hook's signature such as {@code stop()}
 * @param arguments the ports whose values the hook takes, in the hook's order
 */
public record Claim(String actuator, List<String> arguments) {}
