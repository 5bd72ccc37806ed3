package dev.espalier.laws;

import dev.espalier.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The reference's rules for a tree as a whole: errors, stopping, pausing and posting. */
final class ReferenceTree implements Player {
  /** Unwinds a tick that must start nothing more. */
  static final class CutShort extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  final World world;
  final List<Reference> nodes = new ArrayList<>();
  final Map<String, Object> values = new HashMap<>();
  final ReferenceCleanUps cleanUps = new ReferenceCleanUps(this);
  long now;

  /** Another tree that drives the same motors, or null. */
  ReferenceTree neighbour;

  private final Shape shape;
  private Reference root;
  private boolean stopAsked;
  private boolean stopped;
  private boolean pauseAsked;
  private boolean paused;
  private boolean postWaits;
  private boolean postIsUnused;

  ReferenceTree(Shape shape, World world) {
    this.shape = shape;
    this.world = world;
    root = node(shape, null);
  }

  Reference node(Shape of, Reference parent) {
    if (of.kind() == Shape.Kind.FINALLY_RUN) {
      return new ReferenceFinallyRun(this, of, parent);
    }
    return of.isActionWithHooks()
        ? new ReferenceAction(this, of, parent)
        : new Reference(this, of, parent);
  }

  @Override
  public String play(Move move) {
    try {
      switch (move) {
        case TICK -> {
          return tick(true).name();
        }
        case HALT -> halt();
        case CLOSE -> cut();
        case RESET -> reset();
        case REARM -> stopped = false;
        case PAUSE -> pauseFromInside();
        case RESUME -> paused = false;
        case STOP -> stopFromInside();
        case POST -> postWaits = true;
        case SETTLE -> {
          if (!cleanUps.due().isEmpty()) {
            tick(false);
          }
          return String.valueOf(cleanUps.due().isEmpty());
        }
      }
      carryOutRequests();
      return "";
    } catch (IllegalStateException | LinkageError bug) {
      cutQuietly();
      stopped = true;
      carryOutRequests();
      return "threw";
    }
  }

  private Status tick(boolean rootToo) {
    deliverPost();
    Status status = Status.RUNNING;
    boolean cutShort = false;
    if (!stopped && !paused && !Thread.currentThread().isInterrupted()) {
      try {
        cleanUps.tick();
        status = rootToo ? root.tick() : status;
      } catch (CutShort e) {
        cutShort = true;
      }
    }
    boolean interrupted = Thread.currentThread().isInterrupted();
    if (cutShort) {
      cut();
    }
    carryOutRequests();
    if (interrupted && (status == Status.RUNNING || !cleanUps.due().isEmpty())) {
      cut();
      carryOutRequests();
    }
    return status == Status.RUNNING && (stopped || interrupted) ? Status.FAILURE : status;
  }

  void mayStart() {
    if (stopAsked || Thread.currentThread().isInterrupted()) {
      throw new CutShort();
    }
  }

  @Override
  public void stopFromInside() {
    stopAsked = true;
  }

  @Override
  public void pauseFromInside() {
    pauseAsked |= !paused;
    paused = true;
  }

  private void carryOutRequests() {
    while (stopAsked || pauseAsked) {
      deliverPost();
      if (stopAsked) {
        stopAsked = false;
        cut();
        stopped = true;
      } else {
        pauseAsked = false;
        int bugs = world.bugs.size();
        root.pause();
        List<ReferenceFinallyRun> seen = List.of();
        while (!seen.equals(cleanUps.due())) {
          seen = cleanUps.due();
          seen.forEach(node -> node.cleanUp.pause());
        }
        failIfBugsSince(bugs);
      }
    }
  }

  private void halt() {
    root.halt();
    root.forget();
  }

  private void cut() {
    int bugs = world.bugs.size();
    cutQuietly();
    failIfBugsSince(bugs);
  }

  private void cutQuietly() {
    root.cut();
    root.forget();
    cleanUps.dropAll();
  }

  private void reset() {
    deliverPost();
    cut();
    stopped = false;
    nodes.clear();
    root = node(shape, null);
    values.clear();
    if (postIsUnused) {
      values.put(POSTED_KEY, POSTED_VALUE);
    }
  }

  private void deliverPost() {
    if (postWaits) {
      values.put(POSTED_KEY, POSTED_VALUE);
      postIsUnused = true;
      postWaits = false;
    }
  }

  void add(String key, int amount) {
    values.put(key, (int) values.getOrDefault(key, 0) + amount);
    postIsUnused &= !key.equals(POSTED_KEY);
  }

  void unset(String key) {
    values.remove(key);
    postIsUnused &= !key.equals(POSTED_KEY);
  }

  /** Runs a stop hook with the interrupt flag clear, and puts the flag back. */
  void hook(Runnable hook) {
    boolean interrupted = Thread.interrupted();
    try {
      hook.run();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Runs clean-up that must not keep other clean-up from running. The world notes its bugs. */
  void quietly(Runnable cleanUp) {
    try {
      hook(cleanUp);
    } catch (IllegalStateException | LinkageError bug) {
      world.require(world.bugs.contains(bug), "a bug of the reference: " + bug, 0);
    }
  }

  void failIfBugsSince(int count) {
    if (world.bugs.size() > count) {
      throw new IllegalStateException("clean-up threw");
    }
  }

  @Override
  public boolean isStopped() {
    return stopped;
  }

  @Override
  public boolean isPaused() {
    return paused;
  }

  @Override
  public void letPass(int millis) {
    now += paused ? 0 : millis;
  }

  @Override
  public List<Status> statuses() {
    return nodes.stream().map(Reference::shown).toList();
  }

  @Override
  public Map<String, ?> values() {
    return values;
  }
}
