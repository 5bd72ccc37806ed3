package dev.espalier.tools;

import dev.espalier.debug.Recording;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;

/**
 * A read-only web page that shows a tree. It needs no internet, and its threads keep no JVM alive.
 *
 * <pre>{@code
 * Tree tree = Tree.builder(root).listener(Viewer.live()).build();
 * }</pre>
 */
public sealed interface Viewer extends AutoCloseable permits LiveViewer, Server {
  /** {@return a listener that shows its tree on a free port of the loopback address} */
  static LiveViewer live() {
    return live(0);
  }

  /** {@return a listener that shows its tree on this port of the loopback address} */
  static LiveViewer live(int port) {
    return live(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
  }

  /**
   * Makes a listener that shows its tree at any address. There is no password and no encryption, so
   * all who can reach the address can read the blackboard.
   *
   * @param hostNames what browsers may call this machine, besides its address and localhost
   */
  static LiveViewer live(InetSocketAddress address, String... hostNames) {
    return new LiveViewer(address, List.of(hostNames));
  }

  /**
   * Shows a recording, which stays the caller's to close.
   *
   * @param hostNames what browsers may call this machine, besides its address and localhost
   * @throws IOException if nothing can listen at the address
   */
  static Viewer of(Recording recording, InetSocketAddress address, String... hostNames)
      throws IOException {
    return new Server(address, List.of(hostNames), new PageQueries(() -> recording, null));
  }

  /** {@return where to point a browser} */
  URI uri();

  /** Stops serving the page. Closing again does nothing. */
  @Override
  void close();
}
