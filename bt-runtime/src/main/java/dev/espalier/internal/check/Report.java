package dev.espalier.internal.check;

import dev.espalier.internal.model.KeySpec;
import java.util.List;

/**
 * What the analysis found.
 *
 * @param findings errors and warnings, in the order of the tree
 * @param requiredInputs in a lenient check, the keys that a node needs and none writes
 * @param optionalInputs in a lenient check, the other keys that are read before any is written
 */
public record Report(
    List<Finding> findings, List<KeySpec<?>> requiredInputs, List<KeySpec<?>> optionalInputs) {}
