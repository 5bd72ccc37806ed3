package dev.espalier.laws;

import dev.espalier.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The reference's rules for a tree as a whole: errors, stopping, pausing and posting. */
final class ReferenceTree implements Player {
  final World world;
  final List<Reference> nodes = new ArrayList<>();
  final Map<String, Integer> values = new HashMap<>();
  long now;

  private final Shape shape;
  private Reference root;
  private boolean stopped;
  private boolean paused;
  private boolean postWaits;
  private boolean postIsUnused;

  ReferenceTree(Shape shape, World world) {
    this.shape = shape;
    this.world = world;
    root = node(shape, null);
  }

  Reference node(Shape of, Reference parent) {
    return switch (of.kind()) {
      case ACTIVITY, METHOD, INSTANT_METHOD, FUTURE -> new ReferenceAction(this, of, parent);
      default -> new Reference(this, of, parent);
    };
  }

  @Override
  public String play(Move move) {
    try {
      switch (move) {
        case TICK -> {
          deliverPost();
          return (stopped ? Status.FAILURE : paused ? Status.RUNNING : root.tick()).name();
        }
        case HALT, CLOSE -> halt();
        case RESET -> reset();
        case PAUSE -> pause();
        case RESUME -> paused = false;
        case STOP -> stop();
        case POST -> postWaits = true;
      }
      return "";
    } catch (IllegalStateException | LinkageError bug) {
      root.haltQuietly();
      root.forget();
      stopped = true;
      return "threw";
    }
  }

  private void halt() {
    root.halt();
    root.forget();
  }

  private void stop() {
    deliverPost();
    halt();
    stopped = true;
  }

  private void pause() {
    if (!paused) {
      paused = true;
      deliverPost();
      int bugs = world.bugs.size();
      root.pause();
      failIfBugsSince(bugs);
    }
  }

  private void reset() {
    deliverPost();
    halt();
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
    values.merge(key, amount, Integer::sum);
    postIsUnused &= !key.equals(POSTED_KEY);
  }

  void unset(String key) {
    values.remove(key);
    postIsUnused &= !key.equals(POSTED_KEY);
  }

  /** Runs clean-up that must not keep other clean-up from running. The world notes its bugs. */
  void quietly(Runnable cleanUp) {
    try {
      cleanUp.run();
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
