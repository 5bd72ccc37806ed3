package dev.espalier;

/** Lets a test choose the engine, where a user's tree switches by itself once it is hot. */
public final class Engines {
  private Engines() {}

  /** Switches the tree, and all that share its code, to the specialised engine. */
  public static void specialise(Tree tree, TreeListener listenerOrNull) {
    tree.definition().program(Interests.of(listenerOrNull)).specialise();
  }
}
