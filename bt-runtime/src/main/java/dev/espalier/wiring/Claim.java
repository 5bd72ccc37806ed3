package dev.espalier.wiring;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An actuator that a node needs to itself.
 *
 * @param owner equal for the same object
 * @param part equal for the same actuator of that object; null for all of them
 * @param name what a message calls it
 * @param keys the keys whose values say which actuator it is
 */
public record Claim(Object owner, @Nullable Object part, String name, List<Entry> keys) {}
