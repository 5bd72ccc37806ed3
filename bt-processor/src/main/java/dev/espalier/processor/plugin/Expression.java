package dev.espalier.processor.plugin;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Origin;

/**
 * An expression that a diagnostic can point at.
 *
 * @param quiet whether it is under {@code @SuppressWarnings("espalier")}
 */
record Expression(Tree tree, CompilationUnitTree unit, int line, boolean quiet) implements Origin {
  @Override
  public String spell(KeySpec<?> key) {
    String spelling = ((Ports.Written) key.type()).spelling();
    return spelling == null ? Origin.super.spell(key) : spelling;
  }

  @Override
  public String file() {
    String path = unit.getSourceFile().getName();
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }
}
