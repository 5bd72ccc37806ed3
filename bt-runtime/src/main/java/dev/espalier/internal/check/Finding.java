package dev.espalier.internal.check;

import dev.espalier.Problem;
import dev.espalier.internal.model.Site;

/**
 * One mistake, or one thing that may be a mistake.
 *
 * @param site the guilty node
 * @param message what is wrong, and the fix
 */
public record Finding(Problem.Severity severity, Site site, String message) {}
