package dev.espalier;

import dev.espalier.engine.Program;

/** Lets a test choose the engine, where a user's tree switches by itself once it is hot. */
public final class Engines {
  private Engines() {}

  /** Switches the tree, and all that share its code, to the specialised engine. */
  public static void specialise(Tree tree, boolean hasListener) {
    tree.definition().program(hasListener ? Program.Events.ALL : Program.Events.NONE).specialise();
  }
}
