package dev.espalier.groot2;

import dev.espalier.internal.platform.Platform;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The thread that answers requests. It replaces its socket whenever a client has spoilt that. */
final class RequestServer {
  private static final long CLOSE_LIMIT_MILLIS = 5_000;

  private final InetSocketAddress address;
  private final Thread thread = new Thread(this::serveUntilClosed, "espalier-groot2");
  private volatile ReplySocket socket;
  private volatile boolean closed;
  private volatile @Nullable Supplier<Replies> tree;
  private @Nullable Replies replies;

  private RequestServer(ReplySocket socket) {
    this.socket = socket;
    address = socket.address();
  }

  static RequestServer start(InetSocketAddress address) throws IOException {
    var server = new RequestServer(ReplySocket.bind(address));
    server.thread.setDaemon(true);
    server.thread.start();
    return server;
  }

  InetSocketAddress address() {
    return address;
  }

  /** The supplier is called on the server's thread, as a large tree takes time to describe. */
  void answerWith(Supplier<Replies> tree) {
    this.tree = tree;
  }

  private void serveUntilClosed() {
    try {
      while (true) {
        try (ReplySocket present = socket) {
          if (!closed) {
            present.serve(this::answer);
          }
        }
        if (closed) {
          return;
        }
        Platform.warn("Groot2's clients were dropped, as one sent far too much, or nonsense", null);
        socket = ReplySocket.bind(address);
      }
    } catch (IOException | RuntimeException e) {
      Platform.warn("Groot2 can no longer monitor the tree", e);
    }
  }

  private List<byte[]> answer(List<byte[]> request) {
    Supplier<Replies> attached = tree;
    if (attached == null) {
      return Replies.error("this Groot2Publisher follows no tree yet");
    }
    if (replies == null) {
      replies = attached.get();
    }
    return replies.to(request);
  }

  boolean isClosed() {
    return closed;
  }

  /** A tree is often closed because its thread was interrupted, and must still free the port. */
  void close() {
    closed = true;
    socket.stopServing();
    boolean interrupted = Thread.interrupted();
    try {
      thread.join(CLOSE_LIMIT_MILLIS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
