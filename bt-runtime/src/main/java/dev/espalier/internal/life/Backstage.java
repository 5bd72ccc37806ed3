package dev.espalier.internal.life;

import dev.espalier.Key;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.trace.Trace;
import java.util.List;

/** Leads from the API to the engine, for what runs a tree on answers of its own. */
public abstract class Backstage extends Bridge {
  public static Backstage api() {
    return (Backstage) Bridge.api();
  }

  public abstract Run run(Tree tree);

  /** Gives a tree's trace. Only a listener that is being attached may add a follower to it. */
  public abstract Trace trace(Tree tree);

  /** Has a builder's trees take their answers from here. Unbound nodes are then no error. */
  public abstract TreeBuilder answering(TreeBuilder builder, Answers answers);

  /** Lists the keys that the caller said it would set or write from outside. */
  public abstract List<Key<?>> supplied(TreeDefinition definition);
}
