package dev.espalier;

import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A listener's hold on a tree that {@link Tree#attach} has given it.
 *
 * <pre>{@code
 * try (Attachment watching = agent.attach(Viewer.live())) {
 *   game.playFor(Duration.ofMinutes(1));
 * }
 * }</pre>
 */
public final class Attachment implements AutoCloseable {
  private final Tree tree;
  private final TreeListener listener;
  private final AtomicBoolean closed = new AtomicBoolean();

  Attachment(Tree tree, TreeListener listener) {
    this.tree = tree;
    this.listener = listener;
  }

  /**
   * Takes the listener off the tree, which goes on at its former speed. The listener's last event
   * is {@link TreeListener#detached}. Any thread may call this, and it waits as {@link Tree#attach}
   * does. It does nothing a second time, or once the tree is closed.
   */
  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      tree.betweenTicks(() -> Listeners.remove(tree, listener));
    }
  }
}
