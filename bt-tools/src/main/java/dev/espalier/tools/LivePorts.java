package dev.espalier.tools;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The live viewers of this JVM. A tree's viewer gets the port of the one before it, so that an open
 * page follows the program, and each tells its pages when the JVM exits.
 */
final class LivePorts {
  /** Each server, and the address that was asked for, whose port may be 0. */
  private static final Map<Server, InetSocketAddress> SERVING = new ConcurrentHashMap<>();

  /** For an address with any port, the port that was last given up. */
  private static final Map<InetSocketAddress, Integer> VACATED = new ConcurrentHashMap<>();

  static {
    try {
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(() -> SERVING.keySet().forEach(Server::close), "espalier-viewer-exit"));
    } catch (IllegalStateException exitingAlready) {
      // Its pages will say that they get no answer.
    }
  }

  private LivePorts() {}

  static Server open(InetSocketAddress address, List<String> hostNames, PageQueries queries)
      throws IOException {
    SERVING.forEach(
        (kept, itsAddress) -> {
          if (address.getPort() != 0 && address.equals(itsAddress) && kept.hasOutlivedItsTree()) {
            close(kept, Server.PATIENCE);
          }
        });
    Server server = start(address, hostNames, queries);
    SERVING.put(server, address);
    return server;
  }

  private static Server start(
      InetSocketAddress address, List<String> hostNames, PageQueries queries) throws IOException {
    Integer port = VACATED.remove(address);
    if (port != null) {
      try {
        return new Server(new InetSocketAddress(address.getAddress(), port), hostNames, queries);
      } catch (IOException takenSince) {
        // Any port will do.
      }
    }
    return new Server(address, hostNames, queries);
  }

  static void close(Server server, Duration patience) {
    server.close(patience);
    InetSocketAddress address = SERVING.remove(server);
    if (address != null && address.getPort() == 0) {
      VACATED.put(address, server.uri().getPort());
    }
  }
}
