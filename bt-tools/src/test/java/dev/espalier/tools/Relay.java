package dev.espalier.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands before a viewer and can do as a suspended program does: accept, and never answer. */
final class Relay implements AutoCloseable {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final ServerSocket listener = new ServerSocket(0, 0, LOOPBACK);
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private volatile CompletableFuture<Boolean> awake = CompletableFuture.completedFuture(true);
  private volatile String heldUp = "";

  private interface Work {
    void run() throws IOException;
  }

  Relay(Viewer viewer) throws IOException {
    inBackground(
        () -> {
          while (true) {
            Socket page = listener.accept();
            Socket server = new Socket(LOOPBACK, viewer.uri().getPort());
            sockets.addAll(List.of(page, server));
            inBackground(() -> copy(page, server));
            inBackground(() -> copy(server, page));
          }
        });
  }

  URI uri() {
    return URI.create("http://127.0.0.1:" + listener.getLocalPort() + "/");
  }

  /** Holds up all traffic that has this text in it. */
  void suspend(String text) {
    heldUp = text;
    awake = new CompletableFuture<>();
  }

  void resume() {
    awake.complete(true);
  }

  private void copy(Socket from, Socket to) throws IOException {
    try (to) {
      byte[] bytes = new byte[1 << 16];
      for (int n; (n = from.getInputStream().read(bytes)) > 0; ) {
        if (new String(bytes, 0, n, ISO_8859_1).contains(heldUp)) {
          awake.join();
        }
        to.getOutputStream().write(bytes, 0, n);
      }
    }
  }

  private static void inBackground(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException closed) {
                // That is how each of them ends.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() throws IOException {
    resume();
    listener.close();
    for (Socket socket : sockets) {
      socket.close();
    }
  }
}
