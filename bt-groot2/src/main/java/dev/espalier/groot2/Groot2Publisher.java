package dev.espalier.groot2;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.internal.trace.OneTree;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * A listener that lets Groot2 monitor its tree, until it is detached or the tree is closed.
 *
 * <pre>{@code
 * Tree tree = Tree.builder(root).listener(Groot2Publisher.open()).build();
 * }</pre>
 *
 * <p>A tick only notes in memory what has changed. Groot2 is answered on another thread, which
 * keeps no JVM alive. It may only watch: breakpoints and replaced results are refused.
 */
public final class Groot2Publisher implements TreeListener, AutoCloseable {
  /** The port that Groot2 tries unless it is told another. */
  public static final int DEFAULT_PORT = 1667;

  /** The protocol numbers nodes from 1, in 16 bits. */
  private static final int MAX_NODES = 0xffff;

  private record Followed(NodeStates states, KeyValues values) {}

  private final OneTree<Followed> followed = new OneTree<>("Groot2Publisher");
  private final RequestServer server;

  private Groot2Publisher(RequestServer server) {
    this.server = server;
  }

  /**
   * Listens on the {@linkplain #DEFAULT_PORT default port} of the loopback address.
   *
   * @throws IOException if the port is taken
   */
  public static Groot2Publisher open() throws IOException {
    return open(DEFAULT_PORT);
  }

  /**
   * Listens on this port of the loopback address, or on any free one if it is 0.
   *
   * @throws IOException if the port is taken
   */
  public static Groot2Publisher open(int port) throws IOException {
    return open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
  }

  /**
   * Listens at any address. There is no password and no encryption, so all who can reach the
   * address can read the blackboard.
   *
   * @throws IOException if nothing can listen at the address
   */
  public static Groot2Publisher open(InetSocketAddress address) throws IOException {
    return new Groot2Publisher(RequestServer.start(address));
  }

  /** {@return the address and port to give Groot2} */
  public InetSocketAddress address() {
    return server.address();
  }

  /**
   * Starts to show the tree.
   *
   * @throws IllegalStateException if this publisher is closed, or already follows a tree
   * @throws IllegalArgumentException if the tree has more than 65,535 nodes; the port is then freed
   */
  @Override
  public void attached(Tree tree) {
    followed.attach(() -> follow(tree));
  }

  private Followed follow(Tree tree) {
    if (server.isClosed()) {
      throw new IllegalStateException("this Groot2Publisher is closed. Open one for each tree.");
    }
    if (tree.definition().size() > MAX_NODES) {
      close();
      throw new IllegalArgumentException(
          "this tree has "
              + tree.definition().size()
              + " nodes, and Groot2's protocol can number only 65,535. Use Viewer.live() for it.");
    }
    var transitions = new TransitionLog();
    var states = new NodeStates(tree, transitions);
    KeyValues values = KeyValues.following(tree);
    server.answerWith(() -> new Replies(tree.definition(), states, transitions, values));
    return new Followed(states, values);
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    followed.get().states.started(node.id());
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    followed.get().states.running(node.id());
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    followed.get().states.finished(node.id(), status);
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    followed.get().states.halted(node.id());
  }

  @Override
  public void stopped(Tree tree, @Nullable TickException fault) {
    followed.get().states.makeAllIdle();
  }

  @Override
  public void reset(Tree tree) {
    followed.get().states.makeAllIdle();
    followed.get().values.readAll();
  }

  @Override
  public void closed(Tree tree) {
    close();
  }

  @Override
  public void detached(Tree tree) {
    followed.get().values.stopFollowing();
    close();
  }

  /**
   * Frees the port and ends the threads. Closing the tree does this too. Closing again does
   * nothing.
   */
  @Override
  public void close() {
    server.close();
  }
}
