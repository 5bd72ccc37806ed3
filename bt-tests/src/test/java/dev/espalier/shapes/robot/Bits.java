package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.NodesFor;
import java.util.BitSet;

/** Nodes for a class in a jar. */
@NodesFor(BitSet.class)
interface Bits {
  @Action(until = "!get", onEnd = "clear")
  void set(int bit);

  @Condition
  boolean get(int bit);

  void clear(int bit);

  @Action
  int cardinality();
}
