package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.Setup;
import org.jspecify.annotations.Nullable;

/**
 * {@code IfThenElse} and {@code WhileDoElse}: the first child, which may take time, chooses the
 * second or the third. With no third, its failure is the result.
 *
 * @param reactive whether it chooses again on every tick, and halts the branch that loses
 */
public record Branching(Child test, Child then, @Nullable Child otherwise, boolean reactive)
    implements Behavior {

  public static Branching bind(Setup setup, boolean reactive) {
    Child otherwise = setup.children().size() > 2 ? setup.child(2) : null;
    return new Branching(setup.child(0), setup.child(1), otherwise, reactive);
  }

  @Override
  public Status tick(Frame frame, boolean starting) {
    Status answer = test.status(frame);
    if (reactive || (answer != SUCCESS && answer != FAILURE)) {
      answer = test.tick(frame);
    }
    if (answer == SKIPPED) {
      throw new IllegalStateException("its first child was skipped, so it cannot choose a branch");
    }
    if (answer == RUNNING) {
      return RUNNING;
    }
    Child chosen = answer == SUCCESS ? then : otherwise;
    Child other = answer == SUCCESS ? otherwise : then;
    if (other != null) {
      other.halt(frame);
    }
    return chosen == null ? FAILURE : chosen.tick(frame);
  }
}
