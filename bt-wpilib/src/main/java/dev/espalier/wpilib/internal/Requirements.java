package dev.espalier.wpilib.internal;

import dev.espalier.Activity;
import dev.espalier.NodeInfo;
import dev.espalier.Problem;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.WiringException;
import dev.espalier.internal.life.Backstage;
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
  private final Tree tree;
  private final Class<S> type;
  private final Set<S> ofCommands = new LinkedHashSet<>();
  private final Set<S> ofOtherNodes = new LinkedHashSet<>();
  private final IdentityHashMap<Plan, Optional<Activity>> previews = new IdentityHashMap<>();
  private final List<Problem> clashes = new ArrayList<>();
  private boolean complete = true;
  private boolean drivesUnforeseen;

  /**
   * Looks through a tree.
   *
   * @throws WiringException if a command requires a subsystem that a node beside it drives
   */
  Requirements(Tree tree, Class<S> type) {
    this.tree = tree;
    this.type = type;
    visit(Bridge.api().site(tree.definition().root()));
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

  /** Says whether a node other than a command drives an object that only the running tree knows. */
  boolean drivesUnforeseen() {
    return drivesUnforeseen;
  }

  /** The subsystems that are surely used below a site, each with one of its users. */
  private static final class Users {
    /** A command has the whole subsystem. */
    final IdentityHashMap<Object, Site> commands = new IdentityHashMap<>();

    /** Other nodes may have different actuators of one, and the wiring check judges those. */
    final IdentityHashMap<Object, Site> others = new IdentityHashMap<>();
  }

  private Users visit(Site site) {
    Users users = new Users();
    Plan plan = site.plan;
    if (plan.code() instanceof Binding binding && binding.isA(CommandNode.class)) {
      addCommand(site, binding, users);
    } else {
      addDriven(site, users);
    }

    for (Site child : site.children) {
      Users branch = visit(child);
      if (plan.has(Trait.CONCURRENT)) {
        findClashes(site, users.commands, branch.commands);
        findClashes(site, users.commands, branch.others);
        findClashes(site, users.others, branch.commands);
      }
      branch.commands.forEach(users.commands::putIfAbsent);
      branch.others.forEach(users.others::putIfAbsent);
    }
    return users;
  }

  private void findClashes(
      Site parallel, IdentityHashMap<Object, Site> earlier, IdentityHashMap<Object, Site> later) {
    later.forEach(
        (subsystem, user) -> {
          Site other = earlier.get(subsystem);
          if (other != null && other.id != parallel.id) {
            clashes.add(clash(parallel, other, user, subsystem));
          }
        });
  }

  private void addCommand(Site site, Binding binding, Users users) {
    Optional<Activity> command = previews.computeIfAbsent(site.plan, unused -> preview(binding));
    if (command.isEmpty()) {
      complete = false;
      site.plan.ports().forEach(port -> addConstant(port.source(), ofCommands));
      return;
    }
    for (Object actuator : command.get().uses()) {
      Object subsystem = Routine.subsystemOf(actuator);
      users.commands.put(subsystem, site);
      add(subsystem, ofCommands);
    }
  }

  private static Optional<Activity> preview(Binding binding) {
    try {
      return binding.preview();
    } catch (TickException tooEarly) {
      // It may need what only the match gives, such as the alliance. A bug comes back as it starts.
      return Optional.empty();
    }
  }

  private void addDriven(Site site, Users users) {
    Plan plan = site.plan;
    drivesUnforeseen |= plan.has(Trait.ACTIVITY);
    PortUse target = plan.port(PortUse.TARGET);
    if (target != null && plan.role() == NodeInfo.Role.ACTION && !plan.has(Trait.NO_ACTUATOR)) {
      addConstant(target.source(), ofOtherNodes);
    }
    for (Claim claim : plan.claims()) {
      if (claim.owner(plan) instanceof Source.Constant<?> owner) {
        add(owner.value(), ofOtherNodes);
        if (!plan.has(Trait.STOP_METHOD)) {
          users.others.put(owner.value(), site);
        }
      } else {
        drivesUnforeseen = true;
      }
    }
  }

  private void addConstant(Source<?> source, Set<S> subsystems) {
    if (source instanceof Source.Constant<?> constant) {
      add(constant.value(), subsystems);
    }
  }

  private void add(Object object, Set<S> subsystems) {
    // Trees that are alike share their plans, which then hold placeholders.
    Object own = Backstage.api().run(tree).resolve(object);
    if (type.isInstance(own)) {
      subsystems.add(type.cast(own));
    }
  }

  private Problem clash(Site parallel, Site first, Site second, Object subsystem) {
    NodeInfo node = tree.definition().nodes().get(second.number);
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
