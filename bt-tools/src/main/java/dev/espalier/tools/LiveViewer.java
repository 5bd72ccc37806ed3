package dev.espalier.tools;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.debug.MemoryRecorder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A listener that shows its tree in a browser, from when it is attached until it is detached or the
 * tree is closed. It prints the page's address to standard error.
 *
 * <pre>{@code
 * LiveViewer viewer = Viewer.live();
 * Tree tree = Tree.builder(root).listener(viewer).build();
 * URI page = viewer.uri();
 * }</pre>
 *
 * <p>The tree only records its last 8 MB of history into memory. Browsers are served from that on
 * other threads, so none can hold up a tick. When the viewer closes, or the JVM exits, each open
 * page is sent how the tree ended, and keeps that until the program's next tree.
 */
public final class LiveViewer extends MemoryRecorder implements Viewer {
  private static final long HISTORY_BYTES = 8 << 20;

  /** The next tick of a tree waits while its viewer is detached. */
  private static final Duration PATIENCE_AT_DETACH = Duration.ofMillis(250);

  private final Pulse pulse = new Pulse();
  private final InetSocketAddress address;
  private final List<String> hostNames;
  private volatile @Nullable Server server;
  private volatile boolean keptOpen;

  LiveViewer(InetSocketAddress address, List<String> hostNames) {
    super(HISTORY_BYTES);
    this.address = address;
    this.hostNames = hostNames;
  }

  /**
   * Keeps the page and its history up after the tree is closed, until {@link #close} or until
   * another live viewer asks for the same port by its number. Returns this viewer.
   */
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
    pulse.begin(tree.definition().size());
    try {
      server = LivePorts.open(address, hostNames, new PageQueries(this::recording, pulse));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    System.err.println("Watch the tree at " + uri());
  }

  @Override
  public void tickStarted(Tree tree) {
    pulse.tickStarted();
  }

  @Override
  public void tickEnded(Tree tree, Status status) {
    pulse.tickEnded();
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    pulse.entered(node.id());
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    pulse.entered(node.id());
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    pulse.left(node.id());
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    pulse.left(node.id());
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    pulse.left(node.id());
  }

  @Override
  public void stopped(Tree tree, @Nullable TickException fault) {
    super.stopped(tree, fault);
    pulse.tickEnded();
  }

  @Override
  public void closed(Tree tree) {
    super.closed(tree);
    end(Pulse.End.CLOSED, Server.PATIENCE);
  }

  @Override
  public void detached(Tree tree) {
    super.detached(tree);
    end(Pulse.End.DETACHED, PATIENCE_AT_DETACH);
  }

  private void end(Pulse.End how, Duration patience) {
    pulse.end(how);
    if (!keptOpen) {
      close(patience);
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
    close(Server.PATIENCE);
  }

  private void close(Duration patience) {
    Server started = server;
    if (started != null) {
      LivePorts.close(started, patience);
    }
  }
}
