package dev.espalier.laws;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.laws.Shape.Kind;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A listener that follows each finallyRun through its stages, and notes what breaks its rules. */
final class CleanUpWatcher implements TreeListener {
  private static final long NOT_YET = -1;

  private enum Stage {
    AT_REST,
    IN_BODY,
    OWED,
    CLEANING,
    /**
     * A pause has halted the clean-up, or an urgent node may have dropped it. It may start once.
     */
    OPEN
  }

  private static final class Duty {
    final Shape node;
    final Set<Integer> waiters = new HashSet<>();
    Stage stage = Stage.AT_REST;
    long since;
    boolean overran;

    /** The node was halted, and its clean-up goes on by itself. */
    boolean halted;

    /** What the node must give, if its body finished. */
    Status result;

    Duty(Shape node) {
      this.node = node;
    }

    boolean isDue() {
      return stage == Stage.OWED || stage == Stage.CLEANING;
    }
  }

  private final World world;
  private final Ancestry ancestry;
  private final Map<Integer, Duty> duties = new TreeMap<>();
  private final BitSet running = new BitSet();
  private final BitSet ticked = new BitSet();

  /** The actions that have waited for a clean-up which then failed. */
  private final Set<Integer> doomed = new HashSet<>();

  private boolean anyWasDue;
  private boolean hadHaltedCleanUps;
  private long treeTime;
  private int cleanUpsAfterHalts;

  CleanUpWatcher(Shape root, World world) {
    this.world = world;
    ancestry = new Ancestry(root);
    root.all()
        .filter(shape -> shape.kind() == Kind.FINALLY_RUN)
        .forEach(shape -> duties.put(shape.id(), new Duty(shape)));
  }

  void letPass(int millis) {
    treeTime += millis;
  }

  void beginMove() {
    ticked.clear();
    hadHaltedCleanUps = duties.values().stream().anyMatch(d -> d.halted && d.isDue());
    anyWasDue = duties.values().stream().anyMatch(d -> d.isDue() || d.stage == Stage.OPEN);
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    int id = node.id();
    world.require(!running.get(id), "a running node is started", id);
    running.set(id);
    if (ancestry.upFrom(ancestry.node(id)).anyMatch(ancestry::isCleanUp)) {
      // One tick may end the clean-up of a halted run, and begin that of the next.
      ticked.clear(id);
    }
    enter(id);
    mayDropCleanUps(ancestry.node(id));
    Duty body = dutyAbove(id, 0);
    if (body != null && body.stage != Stage.IN_BODY) {
      world.require(!body.isDue(), "a run before the last one's clean-up", id);
      body.stage = Stage.IN_BODY;
      body.result = null;
      body.halted = false;
    }
    Duty cleanUp = dutyAbove(id, 1);
    if (cleanUp != null) {
      startCleanUp(cleanUp);
    }
  }

  private void mayDropCleanUps(Shape starter) {
    Duty own = duties.get(starter.id());
    if (own != null && own.stage == Stage.OWED && ancestry.isUrgent(starter)) {
      own.stage = Stage.OPEN;
    }
    if (ancestry.isUrgent(starter) && (starter.children().isEmpty() || starter.holdsMotor())) {
      for (Duty duty : duties.values()) {
        if (duty.stage == Stage.OWED && !ancestry.contains(duty.node.children().get(1), starter)) {
          duty.stage = Stage.OPEN;
        }
      }
    }
  }

  private void startCleanUp(Duty duty) {
    int id = duty.node.id();
    world.require(
        duty.stage == Stage.OWED || duty.stage == Stage.OPEN, "clean-up when " + duty.stage, id);
    for (Duty inner : duties.values()) {
      boolean below = ancestry.contains(duty.node.children().get(0), inner.node);
      boolean early = below && inner.isDue();
      world.require(!early, "clean-up before that of " + inner.node.id(), id);
    }
    duty.since = duty.since == NOT_YET ? treeTime : duty.since;
    duty.overran = false;
    duty.stage = Stage.CLEANING;
    cleanUpsAfterHalts += duty.result == null ? 1 : 0;
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    world.require(running.get(node.id()), "an idle node is resumed", node.id());
    enter(node.id());
    Duty cleanUp = dutyAbove(node.id(), 1);
    world.require(cleanUp == null || !isLate(cleanUp), "a tick past a clean-up's limit", node.id());
  }

  private void enter(int id) {
    world.require(!ticked.get(id), "ticked twice in one tick", id);
    ticked.set(id);
  }

  /** Is told by the world, as an action gives its first command. */
  void actionStarts(Shape action) {
    world.require(!doomed.contains(action.id()), "a start after a failed clean-up", action.id());
    for (Duty duty : duties.values()) {
      if (action.kind() != Kind.INSTANT_METHOD && ancestry.displaces(action, duty.node)) {
        boolean inTheWay = duty.isDue() || duty.stage == Stage.IN_BODY;
        world.require(
            !inTheWay, "a start while " + duty.node.id() + " is " + duty.stage, action.id());
      }
    }
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    Shape action = ancestry.node(node.id());
    if (action.isActionWithHooks() && !world.isWorking(action.id())) {
      world.require(!ancestry.isUrgent(action), "an urgent action waits", action.id());
      world.require(action.kind() != Kind.INSTANT_METHOD, "a one-tick action waits", action.id());
      world.require(
          anyWasDue || !world.brakes.stopping().isEmpty(), "a wait for nothing", action.id());
      duties.values().stream()
          .filter(duty -> duty.isDue() && ancestry.displaces(action, duty.node))
          .forEach(duty -> duty.waiters.add(action.id()));
    }
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, Throwable cause) {
    int id = node.id();
    end(id);
    Duty body = dutyAbove(id, 0);
    if (body != null) {
      owe(body);
      body.result = status;
    }
    Duty cleanUp = dutyAbove(id, 1);
    if (cleanUp != null) {
      endCleanUp(cleanUp, status == Status.FAILURE);
    }
    Duty own = duties.get(id);
    if (own != null && own.result != null) {
      world.require(!own.isDue(), "a result before the clean-up is done", id);
      world.require(status == own.result, status + " in place of " + own.result, id);
      own.result = null;
    }
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    int id = node.id();
    end(id);
    Duty own = duties.get(id);
    if (own != null) {
      own.result = null;
      own.halted = true;
      if (own.stage == Stage.IN_BODY) {
        owe(own);
      }
    }
    Duty cleanUp = dutyAbove(id, 1);
    if (cleanUp != null) {
      boolean late = isLate(cleanUp);
      endCleanUp(cleanUp, late && !tree.isPaused());
      if (tree.isPaused()) {
        cleanUp.stage = Stage.OPEN;
        cleanUp.result = null;
      }
    }
  }

  private void owe(Duty duty) {
    duty.stage = Stage.OWED;
    duty.since = NOT_YET;
    anyWasDue = true;
  }

  private void endCleanUp(Duty duty, boolean failed) {
    duty.stage = Stage.AT_REST;
    if (failed) {
      duty.result = duty.result == null ? null : Status.FAILURE;
      doomed.addAll(duty.waiters);
    }
    duty.waiters.clear();
  }

  private void end(int id) {
    world.require(running.get(id), "a node ends twice", id);
    world.require(!world.isWorking(id), "a node ends before its work", id);
    running.clear(id);
    doomed.remove(id);
    duties.values().forEach(duty -> duty.waiters.remove(id));
  }

  @Override
  public void stopped(Tree tree, TickException fault) {
    cutAll();
  }

  @Override
  public void reset(Tree tree) {
    cutAll();
  }

  @Override
  public void closed(Tree tree) {
    cutAll();
  }

  /** What has not started by now never may. */
  void cutAll() {
    world.require(running.isEmpty(), "nodes that outlast a stop: " + running, 0);
    duties.values().forEach(duty -> endCleanUp(duty, false));
  }

  /** A clean-up ends at its limit, or a tick later if its node was halted in that very tick. */
  void checkLimits() {
    for (Duty duty : duties.values()) {
      boolean overruns = duty.stage == Stage.CLEANING && isLate(duty);
      if (overruns && (ticked.get(duty.node.id()) || duty.halted)) {
        world.require(duty.halted && !duty.overran, "a clean-up past its limit", duty.node.id());
        duty.overran = true;
      }
    }
  }

  List<Integer> due() {
    return duties.values().stream().filter(Duty::isDue).map(duty -> duty.node.id()).toList();
  }

  /** Says whether {@code settle()} had a tick to do, which an interrupt can end. */
  boolean settlingTicked() {
    return hadHaltedCleanUps || running.isEmpty();
  }

  int cleanUpsAfterHalts() {
    return cleanUpsAfterHalts;
  }

  private boolean isLate(Duty duty) {
    return treeTime - duty.since >= duty.node.cleanUpLimit();
  }

  private Duty dutyAbove(int id, int index) {
    Shape parent = ancestry.finallyRunAbove(ancestry.node(id), index);
    return parent == null ? null : duties.get(parent.id());
  }
}
