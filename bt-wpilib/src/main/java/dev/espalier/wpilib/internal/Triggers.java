package dev.espalier.wpilib.internal;

import dev.espalier.NodeInfo;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.spi.Binding;
import dev.espalier.spi.KeptSupplier;

/**
 * Has the conditions whose methods return a trigger make it before the tree runs. A v3 trigger is
 * false until the loop after it is made, and one that a command makes ends with that command.
 */
public final class Triggers {
  private Triggers() {}

  public static void makeNow(TreeDefinition definition) {
    for (NodeInfo node : definition.nodes()) {
      Plan plan = Bridge.api().site(node).face().plan;
      if (plan.code() instanceof Binding binding
          && binding.isA(KeptSupplier.Keeper.class)
          && !plan.has(Trait.UNBOUND)
          && plan.ports().stream().allMatch(port -> port.source() instanceof Source.Constant)) {
        askOnce(plan);
      }
    }
  }

  private static void askOnce(Plan condition) {
    try (Tree tree = Tree.of(Bridge.api().node(condition))) {
      var unused = tree.tick();
    } catch (TickException tooEarly) {
      // It may need what only the match gives. A bug comes back when the tree asks.
    }
  }
}
