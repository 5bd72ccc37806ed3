package dev.espalier.laws;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * A listener that holds every event against the laws of ticks, and may have bugs and requests of
 * its own.
 */
final class Watcher implements TreeListener {
  final List<String> events = new ArrayList<>();

  private final World world;
  private final SplittableRandom random;
  private final int eventsPerBug;
  private final Deque<NodeInfo> path = new ArrayDeque<>();
  private final BitSet running = new BitSet();
  private final BitSet ticked = new BitSet();

  /** For each finallyDo whose hook has become due, how long the world's log was then. */
  private final Map<Integer, Integer> cleanUpsOwed = new HashMap<>();

  private Status rootResult;
  private boolean closed;

  /** With {@code eventsPerBug} at 0, it never throws and asks for nothing. */
  Watcher(World world, long seed, int eventsPerBug) {
    this.world = world;
    this.random = new SplittableRandom(seed);
    this.eventsPerBug = eventsPerBug;
  }

  @Override
  public void tickStarted(Tree tree) {
    path.clear();
    ticked.clear();
    hear("tick");
  }

  @Override
  public void tickEnded(Tree tree, Status status) {
    if (path.isEmpty() && !ticked.isEmpty()) {
      world.require(status == rootResult, "law 1: not the root's status", 0);
    } else {
      boolean halted = world.isCutShort() && status == Status.FAILURE && running.isEmpty();
      world.require(halted, "law 1: a tick ends before its root", 0);
    }
    hear("tick " + status);
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    world.require(!running.get(node.id()), "law 3: a running node is started", node.id());
    running.set(node.id());
    enter(node, "started");
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    world.require(running.get(node.id()), "law 3: an idle node is resumed", node.id());
    enter(node, "resumed");
  }

  private void enter(NodeInfo node, String event) {
    int id = node.id();
    NodeInfo parent = node.parent().orElse(null);
    world.require(
        parent == null ? path.isEmpty() : parent.equals(path.peek()),
        "law 1: not ticked by its parent",
        id);
    if (parent != null && !List.of("roundRobin", "until", "utility").contains(parent.kind())) {
      boolean late = parent.children().stream().anyMatch(c -> c.id() > id && ticked.get(c.id()));
      world.require(!late, "law 1: ticked after a sibling to its right", id);
    }
    world.require(!ticked.get(id), "law 5: ticked twice in one tick", id);
    ticked.set(id);
    path.push(node);
    hear(event + " " + id);
    if (node.kind().equals("finallyDo")) {
      cleanUpsOwed.putIfAbsent(id, world.log.size());
    }
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    boolean instant =
        node.role() == NodeInfo.Role.CONDITION
            || List.of("action", "attempt", "setKey", "unsetKey").contains(node.kind());
    world.require(!instant, "law 2: a one-tick node is RUNNING", node.id());
    if (List.of("parallel", "reactiveParallel", "race", "deadline").contains(node.kind())) {
      world.require(hasRunningChild(node), "a parallel runs without a running child", node.id());
    }
    leave(node, Status.RUNNING);
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, Throwable cause) {
    world.require(status != Status.IDLE && status != Status.RUNNING, "law 2: " + status, node.id());
    if (node.kind().equals("finallyDo") && !ticked.get(node.children().get(0).id())) {
      world.require(status == Status.FAILURE, "a node goes on after a pause ended it", node.id());
      settleCleanUp(node.id(), 0);
    }
    end(node);
    leave(node, status);
  }

  private void leave(NodeInfo node, Status status) {
    world.require(node.equals(path.poll()), "law 2: a result without a tick", node.id());
    rootResult = status;
    hear(status + " " + node.id());
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    end(node);
    hear("halted " + node.id());
  }

  private void end(NodeInfo node) {
    int id = node.id();
    world.require(running.get(id), "law 4: a node ends twice", id);
    world.require(!hasRunningChild(node), "law 4: a node ends before its child", id);
    world.require(!world.isWorking(id), "law 4: a node ends before its work", id);
    running.clear(id);
    settleCleanUp(id, 1);
  }

  private void settleCleanUp(int id, int expected) {
    Integer since = cleanUpsOwed.remove(id);
    if (since != null) {
      List<String> calls = world.log.subList(since, world.log.size());
      int cleanUps = Collections.frequency(calls, "clean up " + id);
      world.require(cleanUps == expected, "law 4: " + cleanUps + " clean-ups", id);
    }
  }

  private boolean hasRunningChild(NodeInfo node) {
    return node.children().stream().anyMatch(child -> running.get(child.id()));
  }

  @Override
  public void keyChanged(Tree tree, Key<?> key) {
    hear("changed " + key);
  }

  @Override
  public void stopped(Tree tree, TickException fault) {
    world.require(running.isEmpty(), "law 4: a stopped tree has running nodes", 0);
    hear("stopped");
  }

  @Override
  public void paused(Tree tree) {
    List.copyOf(cleanUpsOwed.keySet()).forEach(id -> settleCleanUp(id, 1));
    hear("paused");
  }

  @Override
  public void resumed(Tree tree) {
    hear("resumed");
  }

  @Override
  public void reset(Tree tree) {
    hear("reset");
  }

  @Override
  public void closed(Tree tree) {
    world.require(running.isEmpty(), "law 4: a closed tree has running nodes", 0);
    try {
      hear("closed");
    } finally {
      closed = true;
    }
  }

  /** Between moves, the nodes that the events left running are those that the tree says are. */
  void checkAgainst(Tree tree) {
    for (NodeInfo node : tree.definition().nodes()) {
      boolean agrees = running.get(node.id()) == (tree.status(node) == Status.RUNNING);
      world.require(agrees, "law 3: the events and the status disagree", node.id());
    }
  }

  private void hear(String event) {
    world.require(!closed, "an event after the last: " + event, 0);
    events.add(event);
    if (eventsPerBug > 0) {
      world.perhapsRequest(random);
    }
    if (eventsPerBug > 0 && random.nextInt(world.bugs.isEmpty() ? eventsPerBug : 5) == 0) {
      world.throwBug("listener at " + event, random.nextBoolean());
    }
  }
}
