package dev.espalier;

import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The link between a tree and a listener that {@link Tree#attach} added; closing it takes the
 * listener off.
 *
 * <pre>{@code
 * try (Attachment watching = tree.attach(ChangeLogger.to(System.out::println))) {
 *   tree.run(ofMillis(20));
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
