package dev.espalier.tools;

import dev.espalier.Tree;
import dev.espalier.debug.MemoryRecorder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A listener that shows its tree in a browser, from when it is attached until it is detached or the
 * tree is closed. It prints the page's address to standard error.
 *
 * <p>The tree only records its last 8 MB of history into memory. Browsers are served from that on
 * other threads, so none can hold up a tick.
 */
public final class LiveViewer extends MemoryRecorder implements Viewer {
  private static final long HISTORY_BYTES = 8 << 20;

  private final InetSocketAddress address;
  private final List<String> hostNames;
  private volatile @Nullable Server server;
  private volatile boolean keptOpen;

  LiveViewer(InetSocketAddress address, List<String> hostNames) {
    super(HISTORY_BYTES);
    this.address = address;
    this.hostNames = hostNames;
  }

  /** Keeps the page up after the tree is closed, until {@link #close}. Returns this viewer. */
  public LiveViewer keptOpen() {
    keptOpen = true;
    return this;
  }

  /**
   * Starts to serve the page.
   *
   * @throws UncheckedIOException if nothing can listen at the address
   */
  @Override
  public void attached(Tree tree) {
    super.attached(tree);
    try {
      server = new Server(address, hostNames, new PageQueries(this::recording, true));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    System.err.println("Watch the tree at " + uri());
  }

  @Override
  public void closed(Tree tree) {
    super.closed(tree);
    if (!keptOpen) {
      close();
    }
  }

  @Override
  public void detached(Tree tree) {
    super.detached(tree);
    if (!keptOpen) {
      close();
    }
  }

  @Override
  public URI uri() {
    Server started = server;
    if (started == null) {
      throw new IllegalStateException(
          "this viewer follows no tree yet. Give it to TreeBuilder.listener first.");
    }
    return started.uri();
  }

  @Override
  public void close() {
    Server started = server;
    if (started != null) {
      started.close();
    }
  }
}
