package dev.espalier.laws;

import dev.espalier.Status;
import dev.espalier.laws.Shape.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Plays a scenario that has slow stops and clean-ups on the engine, and checks the waits. */
final class Mission implements Player {
  private final Scenario scenario;
  private final World world;
  private final Ancestry ancestry;
  private final CleanUpWatcher watcher;
  private final RealTree tree;

  /** With no listener, only the rules of stops are checked. */
  Mission(Scenario scenario, World world, boolean watched, int specialiseAt) {
    this.scenario = scenario;
    this.world = world;
    ancestry = new Ancestry(scenario.shape());
    watcher = new CleanUpWatcher(scenario.shape(), world);
    tree = new RealTree(scenario, world, watched ? watcher : null, specialiseAt);
    world.tellOfStarts(this::actionStarts);
  }

  private void actionStarts(Shape action) {
    watcher.actionStarts(action);
    int motor = world.motors.heldBy(action);
    world.brakes.override(
        other ->
            other.id() == action.id()
                || !Collections.disjoint(motorsFor(other), motorsFor(action)));
    for (Shape stopping : world.brakes.stopping()) {
      boolean shared = motor != Motors.NONE && motor == world.motors.heldBy(stopping);
      world.require(
          !shared || !mustWait(action, stopping),
          "a start on the motor of " + stopping.id() + ", which has not stopped",
          action.id());
    }
  }

  /** Gives the motors that an action holds, or that are held for it. */
  private List<Integer> motorsFor(Shape action) {
    return ancestry.upFrom(action).filter(Shape::holdsMotor).map(world.motors::heldBy).toList();
  }

  private boolean mustWait(Shape action, Shape stopping) {
    boolean held =
        ancestry
            .upFrom(action)
            .filter(above -> above.kind() == Kind.USES && !ancestry.contains(above, stopping))
            .anyMatch(uses -> world.motors.heldBy(uses) == world.motors.heldBy(stopping));
    return !ancestry.isUrgent(action) && (action.kind() != Kind.INSTANT_METHOD || held);
  }

  @Override
  public String play(Move move) {
    if (move == Move.CLOSE) {
      windDown();
      world.brakes.stopAtOnceFromNowOn();
    }
    watcher.beginMove();
    boolean ticks = move == Move.TICK || move == Move.SETTLE;
    boolean overdue = world.brakes.isAnyPastItsLimit();
    boolean held = tree.isStopped() || tree.isPaused();
    int before = world.log.size();
    String outcome = tree.play(move);
    for (String call : world.log.subList(before, world.log.size())) {
      boolean moves = call.matches("(begin|act|poll|test|custom tick) .*");
      world.require(!(moves && (held || !ticks)), call + " in a tree that must be still", 0);
    }
    if (ticks) {
      afterTick(move, outcome, overdue, held);
    }
    return outcome;
  }

  private void afterTick(Move move, String outcome, boolean overdue, boolean held) {
    // An interrupt from the hook of a pause comes too late for its tick.
    boolean cut = move == Move.TICK ? !outcome.equals("RUNNING") : watcher.settlingTicked();
    if (world.isCutShort() && cut) {
      watcher.cutAll();
    } else if (overdue) {
      world.require(outcome.equals("threw"), "a stop past its limit is no bug", 0);
    }
    if (outcome.equals("threw")) {
      world.brakes.releaseOverdue();
    } else if (!held && !tree.isPaused()) {
      watcher.checkLimits();
    }
  }

  /** Halts the tree, which must then run each clean-up that it owes, and come to rest in time. */
  private void windDown() {
    Thread.interrupted();
    long longest = scenario.shape().all().count() * (Brakes.LIMIT + 2L);
    move(Move.RESUME);
    move(Move.HALT);
    boolean settled = false;
    for (int millis = 0; millis < longest && !settled; millis++) {
      letPass(1);
      settled = move(Move.SETTLE).equals("true");
    }
    world.require(settled, "a tree that never comes to rest", 0);
    world.require(world.working().isEmpty(), "work in a settled tree", 0);
    world.require(world.brakes.stopping().isEmpty(), "a stop in a settled tree", 0);
    world.require(watcher.due().isEmpty(), "clean-ups that never ran: " + watcher.due(), 0);
    world.beginMove();
  }

  private String move(Move move) {
    world.beginMove();
    String outcome = play(move);
    world.log.add(move + " " + outcome);
    return outcome;
  }

  int cleanUpsAfterHalts() {
    return watcher.cleanUpsAfterHalts();
  }

  @Override
  public void letPass(int millis) {
    watcher.letPass(tree.isPaused() ? 0 : millis);
    world.brakes.letPass(millis);
    tree.letPass(millis);
  }

  @Override
  public void stopFromInside() {
    tree.stopFromInside();
  }

  @Override
  public void pauseFromInside() {
    tree.pauseFromInside();
  }

  @Override
  public boolean isStopped() {
    return tree.isStopped();
  }

  @Override
  public boolean isPaused() {
    return tree.isPaused();
  }

  @Override
  public List<Status> statuses() {
    return tree.statuses();
  }

  @Override
  public Map<String, ?> values() {
    return tree.values();
  }
}
