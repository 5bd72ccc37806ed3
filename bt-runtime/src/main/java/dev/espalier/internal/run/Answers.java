package dev.espalier.internal.run;

import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.state.ClockDeadline;
import dev.espalier.internal.state.Dice;
import dev.espalier.internal.state.Readers;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Deadline;
import dev.espalier.ports.InPort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a program gets all that its own nodes do not decide: what its leaves answer, the values of
 * its inputs, its random numbers and whether its timers are up. The defaults are the real thing.
 * Stubs, a replay and the explorer each replace a part.
 *
 * <p>These methods are called as a program is assembled, which is done again for a hot tree, and so
 * they must do the same each time. A tick pays only for what they give.
 */
public interface Answers {
  Answers REAL = new Answers() {};

  /** Makes a node's step. */
  default Step step(Assembly node) {
    return Step.Maker.of(node.plan()).step(node);
  }

  /** Gives what a site's parent calls in place of its finished step. */
  default Step around(Site site, Step step) {
    return step;
  }

  /** Binds an input. */
  default InPort<?> input(Assembly node, PortUse port) {
    return Readers.of(port.source(), node.assembler);
  }

  /** Gives the cell through which nodes reach a key, or null for the key's own. */
  default @Nullable Cell<?> cell(Assembler assembler, KeySpec<?> key) {
    return null;
  }

  default Dice dice(Assembler assembler) {
    return assembler.generator();
  }

  default Deadline deadline(Assembly node) {
    return ClockDeadline.reserve(node.slots());
  }

  /** Says whether the tree may drive anything. If not, it takes no actuator from another tree. */
  default boolean drives() {
    return true;
  }

  /** Says whether a node is a leaf that calls the user's code. */
  static boolean callsUser(Plan plan) {
    boolean users = plan.has(Trait.GENERATED) || plan.has(Trait.LAMBDA) || plan.has(Trait.CUSTOM);
    return users && plan.children().isEmpty() && !plan.has(Trait.PURE);
  }

  /**
   * Says whether a recording holds a leaf's answers: it calls the user's code, looks into an inbox,
   * or only copies a value that the user's code gives.
   */
  static boolean isAsked(Plan plan) {
    if (callsUser(plan) || plan.code() instanceof InboxSpec) {
      return true;
    }
    if (plan.children().isEmpty() && plan.has(Trait.INSTANT) && !plan.has(Trait.CUSTOM)) {
      for (PortUse port : plan.ports()) {
        if (isUsers(plan, port.source())) {
          return true;
        }
      }
    }
    return false;
  }

  /** Says whether a recording holds a port's values: the user's code gives them, for a decision. */
  static boolean isSupplied(Plan plan, PortUse port) {
    // A list may be changed where it is, with no write of its key.
    boolean list =
        port.source() instanceof KeySpec<?> key
            && port.mode() == PortUse.Mode.READ
            && List.class.isAssignableFrom(key.rawType())
            && !plan.children().isEmpty()
            && !plan.has(Trait.PURE);
    return (list || isUsers(plan, port.source())) && plan.claims().isEmpty() && !isAsked(plan);
  }

  /** The functions on the ports of a file's built-in nodes are the loader's. */
  private static boolean isUsers(Plan plan, Source<?> source) {
    if (source instanceof Source.Mapped<?, ?> mapped) {
      boolean loaders = plan.origin() instanceof Origin.InFile && !plan.has(Trait.CUSTOM);
      return !loaders || isUsers(plan, mapped.source());
    }
    return source instanceof Source.Supplied || source instanceof Source.SuppliedDouble;
  }
}
