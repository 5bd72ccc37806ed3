package dev.espalier.wpilib.internal;

import dev.espalier.Activity;
import dev.espalier.NodeInfo;
import dev.espalier.Problem;
import dev.espalier.TickException;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.spi.Binding;
import dev.espalier.spi.CommandNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The subsystems that a tree is known to need before it starts, which is when a scheduler asks.
 *
 * @param <S> the type of subsystems
 */
public final class Requirements<S> {
  private final TreeDefinition definition;
  private final Class<S> type;
  private final Set<S> ofCommands = new LinkedHashSet<>();
  private final Set<S> ofOtherNodes = new LinkedHashSet<>();
  private final IdentityHashMap<Plan, Optional<Activity>> previews = new IdentityHashMap<>();
  private final List<Problem> clashes = new ArrayList<>();
  private boolean complete = true;

  /**
   * Looks through a tree.
   *
   * @throws WiringException if commands that run side by side require one subsystem
   */
  public Requirements(TreeDefinition definition, Class<S> type) {
    this.definition = definition;
    this.type = type;
    visit(Bridge.api().site(definition.root()));
    if (!clashes.isEmpty()) {
      throw new WiringException(clashes);
    }
  }

  /** Gives what to hold for the whole run. Proxied commands take their own as they start. */
  public Set<S> held(boolean proxying) {
    Set<S> held = new LinkedHashSet<>(ofOtherNodes);
    if (!proxying) {
      held.addAll(ofCommands);
    }
    return held;
  }

  /** Says whether each command could be built ahead, so that no requirement is a guess. */
  boolean areComplete() {
    return complete;
  }

  /** Gives the subsystems that the commands below a site surely require, each with one user. */
  private IdentityHashMap<Object, Site> visit(Site site) {
    IdentityHashMap<Object, Site> users = new IdentityHashMap<>();
    Plan plan = site.plan;
    if (plan.code() instanceof Binding binding && binding.isA(CommandNode.class)) {
      Optional<Activity> command = previews.computeIfAbsent(plan, unused -> preview(binding));
      if (command.isPresent()) {
        for (Object subsystem : command.get().uses()) {
          users.put(subsystem, site);
          add(subsystem, ofCommands);
        }
      } else {
        complete = false;
        plan.ports().forEach(port -> addConstant(port.source(), ofCommands));
      }
    } else {
      addDriven(plan);
    }
    for (Site child : site.children) {
      visit(child)
          .forEach(
              (subsystem, user) -> {
                Site other = users.putIfAbsent(subsystem, user);
                if (other != null && plan.has(Trait.CONCURRENT)) {
                  clashes.add(clash(site, other, user, subsystem));
                }
              });
    }
    return users;
  }

  private static Optional<Activity> preview(Binding binding) {
    try {
      return binding.preview();
    } catch (TickException tooEarly) {
      // It may need what only the match gives, such as the alliance. A bug comes back as it starts.
      return Optional.empty();
    }
  }

  private void addDriven(Plan plan) {
    PortUse target = plan.port(PortUse.TARGET);
    if (target != null && plan.role() == NodeInfo.Role.ACTION && !plan.has(Trait.NO_ACTUATOR)) {
      addConstant(target.source(), ofOtherNodes);
    }
    for (Claim claim : plan.claims()) {
      addConstant(claim.owner(plan), ofOtherNodes);
    }
  }

  private void addConstant(Source<?> source, Set<S> subsystems) {
    if (source instanceof Source.Constant<?> constant) {
      add(constant.value(), subsystems);
    }
  }

  private void add(Object object, Set<S> subsystems) {
    if (type.isInstance(object)) {
      subsystems.add(type.cast(object));
    }
  }

  private Problem clash(Site parallel, Site first, Site second, Object subsystem) {
    NodeInfo node = definition.nodes().get(second.number);
    String name = subsystem.getClass().getSimpleName();
    return new Problem(
        Problem.Severity.ERROR,
        node.path(),
        node.place(),
        first.plan.name()
            + " and "
            + node.name()
            + " both require "
            + (name.isEmpty() ? "one subsystem" : name)
            + ", in different branches of "
            + parallel.plan.name()
            + ". Run them one after the other.");
  }
}
