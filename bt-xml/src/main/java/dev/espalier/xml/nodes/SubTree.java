package dev.espalier.xml.nodes;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.xml.board.Slot;
import java.util.List;

/** Gives its tree's result. Its literals are stored once, and later writes to them persist. */
public record SubTree(Child root, List<Literal> literals) implements Behavior {
  /** An entry of the call's own, and what it starts as. */
  public record Literal(Slot slot, Object value) {}

  @Override
  public Status tick(Frame frame, boolean starting) {
    for (int i = 0; starting && i < literals.size(); i++) {
      Literal literal = literals.get(i);
      if (literal.slot.isUntouched(frame)) {
        literal.slot.set(frame, literal.value);
      }
    }
    return root.tick(frame);
  }
}
