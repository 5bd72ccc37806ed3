package dev.espalier.internal.run;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.trace.KeyWriter;
import dev.espalier.internal.trace.Move;
import dev.espalier.internal.trace.Trace;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells a tree's trace and then its listeners of its events. Each listener hears every event even
 * if one before it throws, so that it still sees each node end.
 *
 * <p>Events are numbers, since a lambda for each would be a class to make in the middle of a run.
 */
public final class Dispatcher {
  // The codes of the statuses, which are below these, stand for a node that has returned one.
  private static final int NODE_STARTED = 16;
  private static final int NODE_RESUMED = 17;
  private static final int TICK_STARTED = 18;
  private static final int TICK_ENDED = 19;
  private static final int NODE_WAITS = 20;
  private static final int NODE_HALTED = 21;
  private static final int KEY_CHANGED = 22;
  private static final int OVERRAN = 23;
  private static final int STOPPED = 24;
  private static final int PAUSED = 25;
  private static final int RESUMED = 26;
  private static final int RESET = 27;
  private static final int REARMED = 28;
  private static final int CLOSED = 29;

  public static final Dispatcher NONE = new Dispatcher(null, List.of(), false, null, null);

  /** Is there while a recorder or a logger follows the run. */
  public final @Nullable Trace trace;

  private final @Nullable Tree tree;
  private final TreeListener[] listeners;

  /** Whether any of them hears of the start or the end of a tick. */
  private final boolean hearTicks;

  private final NodeInfo[] nodes;
  private final @Nullable Function<Fault, TickException> exceptions;

  /** Whether a listener is being told of something within a tick. */
  private boolean telling;

  public Dispatcher(
      @Nullable Tree tree,
      List<TreeListener> listeners,
      boolean hearTicks,
      @Nullable Trace trace,
      @Nullable Function<Fault, TickException> exceptions) {
    this.tree = tree;
    this.listeners = listeners.toArray(new TreeListener[0]);
    this.hearTicks = hearTicks;
    this.trace = trace;
    this.nodes =
        tree == null ? new NodeInfo[0] : tree.definition().nodes().toArray(new NodeInfo[0]);
    this.exceptions = exceptions;
  }

  public List<TreeListener> listeners() {
    return List.of(listeners);
  }

  /** Gives the run's trace, if it has one and this thread may use it. */
  public @Nullable Trace traceFor(Run run) {
    return trace != null && isHeard(run) ? trace : null;
  }

  /** A tick that was stuck may wake while another thread is using the trace in its place. */
  static boolean isHeard(Run run) {
    return run.cut != Run.ABANDONED || Thread.currentThread().equals(run.mailbox().owner);
  }

  /** Comes before the move is made. It never throws, since stop hooks have yet to run. */
  public void moving(Move move) {
    try {
      if (trace != null) {
        trace.moving(move);
      }
    } catch (Throwable noRoomOrNoClock) {
      // The recording lacks the move, and a replay diverges there. The halt matters more.
    }
  }

  /** Comes before a key is written through the tree's blackboard, and {@link #given} after. */
  public void giving(boolean inStopHook) {
    if (trace != null) {
      trace.setWriter(
          telling ? KeyWriter.LISTENER : inStopHook ? KeyWriter.STOP_HOOK : KeyWriter.CODE);
    }
  }

  public void given() {
    if (trace != null) {
      trace.setWriter(KeyWriter.PORT);
    }
  }

  /** The trace hears last, so that what a listener does here comes before the tick. */
  void tickStarted(boolean settling) {
    if (hearTicks) {
      tellOfTick(TICK_STARTED, null);
    }
    if (trace != null) {
      trace.tickStarted(settling);
    }
  }

  public void tickEnded(int status) {
    if (trace != null) {
      trace.tickEnded();
    }
    if (hearTicks) {
      tellOfTick(TICK_ENDED, Codes.status(status));
    }
  }

  void nodeEntered(int number, boolean starting) {
    tellOfNode(starting ? NODE_STARTED : NODE_RESUMED, nodes[number], null);
  }

  void nodeReturned(int number, int status, @Nullable Throwable cause) {
    tellOfNode(status, nodes[number], cause);
  }

  void nodeWaits(Site site, String awaited) {
    if (tree != null) {
      if (trace != null) {
        trace.waits(site.number, awaited);
      }
      tell(NODE_WAITS, nodes[site.number], awaited);
    }
  }

  void nodeHalted(int number) {
    try {
      if (trace != null) {
        trace.halted(number);
      }
    } finally {
      if (tree != null) {
        tell(NODE_HALTED, nodes[number], null);
      }
    }
  }

  /** Is for a key that no node uses. */
  void keyChanged(Key<?> key) {
    keyChanged(key, trace, trace == null ? 0 : trace.indexOf(key));
  }

  /** What a listener throws here is a bug, even inside an action that expects that exception. */
  void keyChanged(Key<?> key, @Nullable Trace heard, int index) {
    try {
      if (heard != null) {
        heard.written(index);
      }
      tell(KEY_CHANGED, null, key);
    } catch (Throwable thrown) {
      throw new Fault(thrown);
    }
  }

  public void overran(long lateNanos) {
    if (tree != null) {
      tell(OVERRAN, null, Duration.ofNanos(lateNanos));
    }
  }

  /** It also ends a tick that has thrown. */
  public void stopped(@Nullable Fault fault) {
    try {
      tell(STOPPED, null, fault == null || exceptions == null ? null : exceptions.apply(fault));
    } finally {
      if (trace != null) {
        trace.tickEnded();
      }
    }
  }

  public void paused() {
    tell(PAUSED, null, null);
  }

  public void resumed() {
    tell(RESUMED, null, null);
  }

  public void reset() {
    tell(RESET, null, null);
  }

  public void rearmed() {
    tell(REARMED, null, null);
  }

  public void closed() {
    tell(CLOSED, null, null);
  }

  private void tell(int event, @Nullable NodeInfo node, @Nullable Object detail) {
    for (int i = 0; i < listeners.length; i++) {
      boolean nested = telling;
      telling = true;
      try {
        hear(listeners[i], event, node, detail);
      } catch (Throwable thrown) {
        tellDespite(thrown, i + 1, event, node, detail);
        throw thrown;
      } finally {
        telling = nested;
      }
    }
  }

  /** The events of every tick have small loops of their own, which the JIT can inline. */
  private void tellOfNode(int event, NodeInfo node, @Nullable Throwable cause) {
    if (trace != null) {
      telling = true;
    }
    for (int i = 0; i < listeners.length; i++) {
      try {
        hearOfNode(listeners[i], event, node, cause);
      } catch (Throwable thrown) {
        tellDespite(thrown, i + 1, event, node, cause);
        throw thrown;
      }
    }
    if (trace != null) {
      telling = false;
    }
  }

  private void tellOfTick(int event, @Nullable Status status) {
    for (int i = 0; i < listeners.length; i++) {
      try {
        hearOfTick(listeners[i], event, status);
      } catch (Throwable thrown) {
        tellDespite(thrown, i + 1, event, null, status);
        throw thrown;
      }
    }
  }

  private void tellDespite(
      Throwable thrown, int from, int event, @Nullable NodeInfo node, @Nullable Object detail) {
    telling = false;
    if (trace != null) {
      trace.listenerThrew();
    }
    for (int i = from; i < listeners.length; i++) {
      try {
        hear(listeners[i], event, node, detail);
      } catch (Throwable more) {
        if (!more.equals(thrown)) {
          thrown.addSuppressed(more);
        }
      }
    }
  }

  @SuppressWarnings("NullAway") // Each event comes with the details that it has.
  private void hearOfNode(
      TreeListener listener, int event, @Nullable NodeInfo node, @Nullable Object detail) {
    if (event == NODE_STARTED) {
      listener.nodeStarted(tree, node);
    } else if (event == NODE_RESUMED) {
      listener.nodeResumed(tree, node);
    } else if (event == Codes.RUNNING) {
      listener.nodeRunning(tree, node);
    } else {
      listener.nodeFinished(tree, node, Codes.status(event), (Throwable) detail);
    }
  }

  @SuppressWarnings("NullAway") // As above.
  private void hearOfTick(TreeListener listener, int event, @Nullable Object detail) {
    if (event == TICK_STARTED) {
      listener.tickStarted(tree);
    } else {
      listener.tickEnded(tree, (Status) detail);
    }
  }

  @SuppressWarnings("NullAway") // As above.
  private void hear(
      TreeListener listener, int event, @Nullable NodeInfo node, @Nullable Object detail) {
    switch (event) {
      case TICK_STARTED, TICK_ENDED -> hearOfTick(listener, event, detail);
      case NODE_WAITS -> listener.nodeWaits(tree, node, (String) detail);
      case NODE_HALTED -> listener.nodeHalted(tree, node);
      case KEY_CHANGED -> listener.keyChanged(tree, (Key<?>) detail);
      case OVERRAN -> listener.overran(tree, (Duration) detail);
      case STOPPED -> listener.stopped(tree, (TickException) detail);
      case PAUSED -> listener.paused(tree);
      case RESUMED -> listener.resumed(tree);
      case RESET -> listener.reset(tree);
      case REARMED -> listener.rearmed(tree);
      case CLOSED -> listener.closed(tree);
      default -> hearOfNode(listener, event, node, detail);
    }
  }
}
