package dev.espalier.groot2;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;
import zmq.Msg;

/**
 * A ZeroMQ socket that gives one reply to each request, and JeroMQ's threads behind it.
 *
 * <p>It is a ROUTER, which clients cannot tell from a REP, but which has no state for a malformed
 * request to upset.
 */
final class ReplySocket implements Closeable {
  /** A client that sends a longer frame is disconnected. */
  static final int MAX_FRAME_BYTES = 1 << 20;

  /** ZeroMQ does not limit the frames in a message, and holds them all until the last has come. */
  static final int MAX_UNREAD_BYTES = 16 << 20;

  /** About what JeroMQ needs to hold an empty frame. */
  private static final int FRAME_OVERHEAD = 128;

  /** Groot2 waits for each reply. A client that does not read its replies loses the later ones. */
  private static final int MAX_QUEUED_MESSAGES = 8;

  private final ZContext context = new ZContext();
  private final List<Thread> threads = new ArrayList<>();
  private final AtomicLong unreadBytes = new AtomicLong();
  private final Pipe stop;
  private final ZMQ.Socket socket;
  private final InetSocketAddress address;

  private ReplySocket(InetSocketAddress wanted) throws IOException {
    stop = Pipe.open();
    stop.source().configureBlocking(false);
    context.setThreadFactor(this::newThread);
    context.setNotificationExceptionHandler((thread, confusion) -> stopServing());
    socket = context.createSocket(SocketType.ROUTER);
    socket.setLinger(0);
    socket.setHWM(MAX_QUEUED_MESSAGES);
    socket.setMaxMsgSize(MAX_FRAME_BYTES);
    socket.setMsgAllocator(this::allocate);
    socket.setTCPKeepAlive(1);
    socket.setIPv6(wanted.getAddress() instanceof Inet6Address);
    String host = wanted.getAddress().getHostAddress();
    try {
      socket.bind("tcp://" + host + ":" + wanted.getPort());
    } catch (ZMQException e) {
      close();
      // JeroMQ gives one code for every cause.
      throw new BindException(
          "cannot listen for Groot2 on port "
              + wanted.getPort()
              + " of "
              + host
              + ": the port is taken or reserved, or the address is not this machine's. Give"
              + " each tree a port of its own, with Groot2Publisher.open(port).");
    }
    String endpoint = socket.getLastEndpoint();
    int port = Integer.parseInt(endpoint.substring(endpoint.lastIndexOf(':') + 1));
    address = new InetSocketAddress(wanted.getAddress(), port);
  }

  static ReplySocket bind(InetSocketAddress address) throws IOException {
    if (address.isUnresolved()) {
      throw new UnknownHostException(
          "cannot listen for Groot2 at " + address.getHostString() + ": no such name is known");
    }
    return new ReplySocket(address);
  }

  InetSocketAddress address() {
    return address;
  }

  private Thread newThread(Runnable loop, String name) {
    Thread thread = new Thread(() -> runToItsEnd(loop), "espalier-groot2-" + name);
    thread.setDaemon(true);
    threads.add(thread);
    return thread;
  }

  /** Nonsense can trip JeroMQ's assertions, and without its loop the port could not be freed. */
  private void runToItsEnd(Runnable loop) {
    while (true) {
      try {
        loop.run();
        return;
      } catch (AssertionError | OutOfMemoryError e) {
        stopServing();
      }
    }
  }

  /** JeroMQ does not say whose frame this is, so the only way to drop a flood is to drop all. */
  private Msg allocate(int size) {
    if (size < 0 || unreadBytes.addAndGet(size + FRAME_OVERHEAD) > MAX_UNREAD_BYTES) {
      stopServing();
      // An exception here could leave JeroMQ's decoder in an endless loop.
      return new Msg(0);
    }
    return new Msg(size);
  }

  /** Answers requests until {@link #stopServing}, or until a client spoils the socket. */
  void serve(UnaryOperator<List<byte[]>> replies) {
    try (ZMQ.Poller poller = context.createPoller(2)) {
      poller.register(socket, ZMQ.Poller.POLLIN);
      poller.register(stop.source(), ZMQ.Poller.POLLIN);
      while (stop.sink().isOpen()) {
        byte[] client = socket.recv(ZMQ.DONTWAIT);
        if (client == null) {
          poller.poll();
        } else {
          answer(client, replies);
        }
      }
    }
  }

  /** A request follows an envelope that ends in an empty frame. Any other message is ignored. */
  private void answer(byte[] client, UnaryOperator<List<byte[]>> replies) {
    List<byte[]> frames = new ArrayList<>(List.of(client));
    int body = 0;
    while (socket.hasReceiveMore()) {
      byte[] frame = socket.recv();
      unreadBytes.addAndGet(-(frame.length + FRAME_OVERHEAD));
      frames.add(frame);
      if (body == 0 && frame.length == 0) {
        body = frames.size();
      }
    }
    if (body > 0 && body < frames.size()) {
      List<byte[]> reply = new ArrayList<>(frames.subList(0, body));
      reply.addAll(replies.apply(frames.subList(body, frames.size())));
      for (int i = 0; i < reply.size(); i++) {
        socket.send(reply.get(i), i + 1 < reply.size() ? ZMQ.SNDMORE : 0);
      }
    }
  }

  /** Any thread may call this, at any time. */
  void stopServing() {
    try {
      stop.sink().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns once the port is free and JeroMQ's threads have ended. */
  @Override
  public void close() throws IOException {
    context.close();
    stop.sink().close();
    stop.source().close();
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
