package dev.espalier.laws;

import dev.espalier.Engines;
import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Snapshot;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Plays a scenario on the engine, and checks after each move that no halt was lost. */
final class RealTree implements Player {
  static final int NEVER = -1;

  private final World world;
  private final TreeListener listener;
  private ManualClock clock;
  private Tree tree;
  private final Ancestry ancestry;
  private int movesUntilSpecialised;

  /**
   * Builds the scenario's tree.
   *
   * @param listener may be null
   * @param specialiseAt how many moves are played on the plain engine, or {@link #NEVER}
   */
  RealTree(Scenario scenario, World world, TreeListener listener, int specialiseAt) {
    this.world = world;
    this.listener = listener;
    this.movesUntilSpecialised = specialiseAt;
    // The clock wraps in mid-scenario.
    clock = new ManualClock(Long.MAX_VALUE - Duration.ofMillis(15).toNanos());
    TreeBuilder builder = Tree.builder(new RealNodes(world).of(scenario.shape())).clock(clock);
    if (scenario.isMission()) {
      builder.stopLimit(Duration.ofMillis(Brakes.LIMIT));
    }
    ancestry = new Ancestry(scenario.shape());
    tree = (listener == null ? builder : builder.listener(listener)).build();
  }

  @Override
  public String play(Move move) {
    if (movesUntilSpecialised-- == 0) {
      Engines.specialise(tree, listener);
    }
    String outcome;
    try {
      outcome = make(move);
      world.require(world.bugs.isEmpty(), "a swallowed bug: " + world.bugs, 0);
    } catch (TickException e) {
      outcome = "threw";
      checkReport(e);
    }
    checkLedger(move, outcome);
    if (listener instanceof Watcher watcher) {
      watcher.checkAgainst(tree);
    }
    return outcome;
  }

  private String make(Move move) {
    switch (move) {
      case TICK -> {
        Status status = tree.tick();
        boolean held = tree.isStopped() || tree.isPaused() || world.isCutShort();
        world.require(held || status == tree.status(), "a status that is not the root's", 0);
        return status.name();
      }
      case SETTLE -> {
        return String.valueOf(tree.settle());
      }
      case HALT -> tree.halt();
      case RESET -> tree.reset();
      case REARM -> tree.rearm();
      case PAUSE -> tree.pause();
      case RESUME -> tree.resume();
      case STOP -> tree.requestStop();
      case POST -> tree.post(Key.of(POSTED_KEY, Integer.class), POSTED_VALUE);
      case CLOSE -> tree.close();
    }
    return "";
  }

  private void checkReport(TickException e) {
    List<Throwable> reported = new ArrayList<>(List.of(e.getCause()));
    reported.addAll(List.of(e.getSuppressed()));
    reported.removeIf(
        thrown ->
            thrown instanceof IOException || isOverAnActuator(thrown) || isOverALateStop(thrown));
    world.require(reported.equals(world.bugs), world.bugs + " reported as " + reported, 0);
    world.require(tree.isStopped(), "a bug that does not stop the tree", 0);
  }

  private boolean isOverALateStop(Throwable thrown) {
    return world.brakes.isAnyOverdue()
        && String.valueOf(thrown.getMessage()).contains("has not stopped");
  }

  /** The reference says when these are due. */
  private static boolean isOverAnActuator(Throwable thrown) {
    return thrown instanceof IllegalStateException && thrown.getMessage().contains("the actuator");
  }

  private void checkLedger(Move move, String outcome) {
    boolean atRest =
        switch (move) {
          case TICK -> !outcome.equals("RUNNING") || tree.isPaused();
          case HALT, RESET, PAUSE, STOP, CLOSE -> true;
          case SETTLE, REARM, RESUME, POST -> false;
        };
    for (int id : world.working()) {
      boolean cleansUp = false;
      for (NodeInfo node = tree.definition().nodes().get(id);
          node != null && !cleansUp;
          node = node.parent().orElse(null)) {
        world.require(tree.status(node) == Status.RUNNING, "work under a node at rest", id);
        cleansUp = ancestry.isCleanUp(ancestry.node(node.id()));
      }
      boolean outlasts = cleansUp && (move == Move.TICK || move == Move.HALT);
      world.require(!atRest || outlasts, "work that goes on after " + move + " " + outcome, id);
    }
  }

  Snapshot save() {
    return tree.save();
  }

  /** Pauses and resumes the tree, unless it is paused. */
  void blink() {
    if (!tree.isPaused()) {
      tree.pause();
      tree.resume();
    }
  }

  /** Goes on with a new tree, on a clock that has nothing to do with the old one's. */
  void restore(Scenario scenario, byte[] saved) {
    clock = new ManualClock(clock.nanoTime() * 31 + 7);
    tree =
        Tree.builder(new RealNodes(world).of(scenario.shape()))
            .clock(clock)
            .restore(Snapshot.fromBytes(saved))
            .build();
  }

  String explain() {
    return tree.explain().toString();
  }

  @Override
  public void stopFromInside() {
    tree.requestStop();
  }

  @Override
  public void pauseFromInside() {
    tree.pause();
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
  public void letPass(int millis) {
    clock.advance(Duration.ofMillis(millis));
  }

  @Override
  public List<Status> statuses() {
    return tree.definition().nodes().stream().map(tree::status).toList();
  }

  @Override
  public Map<String, ?> values() {
    return tree.blackboard().snapshot();
  }
}
