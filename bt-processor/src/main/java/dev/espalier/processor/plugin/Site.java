package dev.espalier.processor.plugin;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import dev.espalier.wiring.Place;

/**
 * An expression that a diagnostic can point at.
 *
 * @param quiet whether it is under {@code @SuppressWarnings("espalier")}
 */
record Site(Tree tree, CompilationUnitTree unit, int line, boolean quiet) implements Place {
  @Override
  public String file() {
    String path = unit.getSourceFile().getName();
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }
}
