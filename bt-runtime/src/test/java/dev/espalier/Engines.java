package dev.espalier;

import dev.espalier.internal.jit.Specialiser;
import dev.espalier.internal.run.Program;
import java.util.List;

/** Lets a test choose the engine, where a user's tree switches by itself once it is hot. */
public final class Engines {
  private Engines() {}

  public static boolean shareCode(Tree one, Tree other) {
    return one.run.program.equals(other.run.program);
  }

  /** Keeps the tree, and all that share its code, on the plain engine however hot it gets. */
  public static void keepPlain(Tree tree) {
    tree.run.program.root = tree.run.program.warmUp.plain;
  }

  /** Switches the tree, and all that share its code, to the specialised engine. */
  public static void specialise(Tree tree, TreeListener listenerOrNull) {
    List<TreeListener> listeners = listenerOrNull == null ? List.of() : List.of(listenerOrNull);
    Program program = tree.definition().program(Listeners.eventsFor(listeners, tree.definition()));
    program.root = Specialiser.rootOf(program);
  }
}
