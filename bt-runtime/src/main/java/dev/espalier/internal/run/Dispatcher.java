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
import dev.espalier.internal.trace.Move;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells a tree's listeners of its events. Each hears every event even if one before it throws, so
 * that a recorder still sees each node end.
 */
public final class Dispatcher {
  /** Calls one method of a listener. It captures nothing, so that no event allocates. */
  @FunctionalInterface
  private interface Event<T> {
    void tell(TreeListener listener, Tree tree, T subject, @Nullable Throwable cause);
  }

  public static final Dispatcher NONE = new Dispatcher(null, List.of(), fault -> null);

  private final @Nullable Tree tree;
  private final TreeListener[] listeners;
  private final NodeInfo[] nodes;
  private final Function<Fault, @Nullable TickException> exceptions;

  public Dispatcher(
      @Nullable Tree tree,
      List<TreeListener> listeners,
      Function<Fault, @Nullable TickException> exceptions) {
    this.tree = tree;
    this.listeners = listeners.toArray(new TreeListener[0]);
    this.nodes =
        tree == null ? new NodeInfo[0] : tree.definition().nodes().toArray(new NodeInfo[0]);
    this.exceptions = exceptions;
  }

  public List<TreeListener> listeners() {
    return List.of(listeners);
  }

  /** Reports an event that has no details, such as {@code TreeListener::paused}. */
  public void tell(BiConsumer<TreeListener, Tree> event) {
    tell((listener, tree, it, none) -> it.accept(listener, tree), event, null);
  }

  /** Comes before the move is made. */
  public void moving(Move move) {}

  /** Comes before a key is written through the tree's blackboard. */
  public void giving() {}

  void nodeWaits(Site site, String awaited) {
    tell((listener, tree) -> listener.nodeWaits(tree, nodes[site.number], awaited));
  }

  public void paused() {
    tell(TreeListener::paused);
  }

  public void resumed() {
    tell(TreeListener::resumed);
  }

  public void reset() {
    tell(TreeListener::reset);
  }

  public void rearmed() {
    tell(TreeListener::rearmed);
  }

  public void closed() {
    tell(TreeListener::closed);
  }

  public void tickStarted() {
    tell((listener, tree, unused, none) -> listener.tickStarted(tree), this, null);
  }

  public void tickEnded(int status) {
    tell((listener, tree, it, none) -> listener.tickEnded(tree, it), Codes.status(status), null);
  }

  void nodeEntered(int number, boolean starting) {
    if (starting) {
      tell((listener, tree, node, none) -> listener.nodeStarted(tree, node), nodes[number], null);
    } else {
      tell((listener, tree, node, none) -> listener.nodeResumed(tree, node), nodes[number], null);
    }
  }

  void nodeReturned(int number, int status, @Nullable Throwable cause) {
    NodeInfo node = nodes[number];
    // Each has a call of its own, so that the JIT knows its event.
    switch (status) {
      case Codes.RUNNING ->
          tell((listener, tree, it, none) -> listener.nodeRunning(tree, it), node, null);
      case Codes.SUCCESS ->
          tell(
              (listener, tree, it, none) -> listener.nodeFinished(tree, it, Status.SUCCESS, null),
              node,
              null);
      case Codes.FAILURE ->
          tell(
              (listener, tree, it, why) -> listener.nodeFinished(tree, it, Status.FAILURE, why),
              node,
              cause);
      default ->
          tell(
              (listener, tree, it, none) -> listener.nodeFinished(tree, it, Status.SKIPPED, null),
              node,
              null);
    }
  }

  void nodeHalted(int number) {
    if (tree != null) {
      tell((listener, tree, node, none) -> listener.nodeHalted(tree, node), nodes[number], null);
    }
  }

  /** What a listener throws here is a bug, even inside an action that expects that exception. */
  void keyChanged(Key<?> key) {
    try {
      tell((listener, tree, it, none) -> listener.keyChanged(tree, it), key, null);
    } catch (Throwable thrown) {
      throw new Fault(thrown);
    }
  }

  public void stopped(@Nullable Fault fault) {
    if (tree != null) {
      tell(
          (listener, tree, unused, why) -> listener.stopped(tree, (TickException) why),
          this,
          fault == null ? null : exceptions.apply(fault));
    }
  }

  private <T> void tell(Event<T> event, T subject, @Nullable Throwable cause) {
    for (int i = 0; tree != null && i < listeners.length; i++) {
      try {
        event.tell(listeners[i], tree, subject, cause);
      } catch (Throwable thrown) {
        tellDespite(thrown, i + 1, event, subject, cause);
        throw thrown;
      }
    }
  }

  private <T> void tellDespite(
      Throwable thrown, int from, Event<T> event, T subject, @Nullable Throwable cause) {
    for (int i = from; tree != null && i < listeners.length; i++) {
      try {
        event.tell(listeners[i], tree, subject, cause);
      } catch (Throwable more) {
        if (!more.equals(thrown)) {
          thrown.addSuppressed(more);
        }
      }
    }
  }
}
