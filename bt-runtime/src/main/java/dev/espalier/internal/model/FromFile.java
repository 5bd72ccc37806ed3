package dev.espalier.internal.model;

import dev.espalier.Problem;
import java.util.Arrays;
import java.util.List;

/**
 * The code of the node through which a tree from a file is part of another tree. The nodes below it
 * are checked by the rules of tree files.
 *
 * @param given the keys that the file's own calls set, which the wiring check cannot see
 * @param warnings the loader's
 */
public record FromFile(List<KeySpec<?>> given, List<Problem> warnings) {
  public static List<FromFile> allIn(Layout layout) {
    return Arrays.stream(layout.sites)
        .map(site -> site.plan.code())
        .filter(FromFile.class::isInstance)
        .map(FromFile.class::cast)
        .distinct()
        .toList();
  }
}
