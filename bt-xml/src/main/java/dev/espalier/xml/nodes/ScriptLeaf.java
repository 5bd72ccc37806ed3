package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Behavior;

/** {@code Script}, which succeeds, and {@code ScriptCondition}, which gives its script's truth. */
public record ScriptLeaf(Code.Runner script) implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    return script.run(frame) ? SUCCESS : FAILURE;
  }
}
