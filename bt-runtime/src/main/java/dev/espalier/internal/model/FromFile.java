package dev.espalier.internal.model;

import dev.espalier.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * The code of the node through which a tree from a file is part of another tree. The nodes below it
 * are checked by the rules of tree files.
 *
 * @param given the keys that the file's own calls set, which the wiring check cannot see
 * @param warnings the loader's
 */
public record FromFile(List<KeySpec<?>> given, List<Problem> warnings) {
  public static List<FromFile> allIn(Layout layout) {
    List<FromFile> files = new ArrayList<>();
    Set<FromFile> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Site site : layout.sites) {
      if (site.plan.code() instanceof FromFile file && seen.add(file)) {
        files.add(file);
      }
    }
    return files;
  }
}
