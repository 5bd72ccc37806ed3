package dev.espalier.processor.model;

import dev.espalier.processor.types.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of reading one type.
 *
 * @param nodeClass the nodes that have no problem, or null if no class can be generated
 * @param problems every mistake found
 * @param mayResolveLater whether another processor might yet supply a missing type or member
 */
public record Reading(
    @Nullable NodeClass nodeClass, List<Problem> problems, boolean mayResolveLater) {}
