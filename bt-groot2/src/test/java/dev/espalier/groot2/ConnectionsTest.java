package dev.espalier.groot2;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.sequence;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import java.io.IOException;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;

/** Ports, threads, and clients that misbehave. */
@Timeout(60)
class ConnectionsTest {
  /** What a REQ socket sends before its first request. */
  private static final byte[] HANDSHAKE =
      ("\377\0\0\0\0\0\0\0\0\177\3\0NULL"
              + "\0".repeat(48)
              + "\4\31\5READY\13Socket-Type\0\0\0\3REQ")
          .getBytes(ISO_8859_1);

  private Groot2Publisher publisher;
  private Tree tree;

  @BeforeEach
  void open() throws IOException {
    publisher = Groot2Publisher.open(0);
    tree = Tree.builder(alwaysSucceed()).listener(publisher).build();
  }

  @AfterEach
  void noThreadOrPortOutlivesTheTree() throws IOException {
    tree.close();
    assertGone(publisher);
  }

  private static void assertGone(Groot2Publisher closed) throws IOException {
    assertThat(
            Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("espalier-groot2")))
        .isEmpty();
    assertThat(isFree(closed.address().getPort())).isTrue();
  }

  private void assertUnharmed() {
    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    try (Client client = new Client(publisher)) {
      assertThat(client.states()).containsExactly(12);
    }
  }

  private Socket connect() throws IOException {
    return new Socket(publisher.address().getAddress(), publisher.address().getPort());
  }

  /** Waits for the publisher's side of the handshake, and for it to hang up. */
  private static void awaitEnd(Socket socket) {
    try {
      socket.getInputStream().readAllBytes();
    } catch (IOException reset) {
      // That is an end too.
    }
  }

  @Test
  void itListensOnLoopback() {
    assertThat(publisher.address().getAddress()).isEqualTo(InetAddress.getLoopbackAddress());
    assertUnharmed();
  }

  @Test
  void theDefaultPortIsTheOneThatGroot2Tries() throws IOException {
    Node mission = action("look", () -> assertThrows(BindException.class, () -> bind(1667)));
    assumeTrue(isFree(1667), "another program has the default port");
    try (Tree tree = Tree.builder(mission).listener(Groot2Publisher.open()).build()) {
      tree.run(Duration.ofMillis(20));
    }
    assertThat(isFree(1667)).isTrue();
  }

  private static void bind(int port) throws IOException {
    new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
  }

  private static boolean isFree(int port) throws IOException {
    try {
      bind(port);
      return true;
    } catch (BindException taken) {
      return false;
    }
  }

  @Test
  void aPortThatIsTakenIsNamed() {
    int port = publisher.address().getPort();

    assertThat(assertThrows(BindException.class, () -> Groot2Publisher.open(port)))
        .hasMessageThat()
        .contains("port " + port + " of 127.0.0.1: the port is taken");
    assertUnharmed();
  }

  @Test
  void anInterruptedThreadFreesThePortThoughAClientIsConnected() throws IOException {
    try (Client client = new Client(publisher)) {
      assertThat(client.states()).containsExactly(0);
      Thread.currentThread().interrupt();
      tree.close();
      assertThat(Thread.interrupted()).isTrue();
      assertGone(publisher);
    }
  }

  @Test
  void detachingFreesThePortForTheNextPublisher() throws IOException {
    tree.close();
    tree = Tree.of(alwaysSucceed());
    for (int i = 0; i < 3; i++) {
      publisher = Groot2Publisher.open(publisher.address());
      var watching = tree.attach(publisher);
      assertUnharmed();
      watching.close();
      assertGone(publisher);
    }
  }

  @Test
  void aSecondTreeIsRefusedAndTheFirstStaysShown() {
    assertThrows(
        IllegalStateException.class,
        () -> Tree.builder(alwaysSucceed()).listener(publisher).build());
    assertUnharmed();
  }

  @Test
  void aTreeThatTheProtocolCannotNumberIsRefused() throws IOException {
    var refusing = Groot2Publisher.open(0);
    var builder = Tree.builder(sequence(Collections.nCopies(65_535, alwaysSucceed())));

    assertThat(assertThrows(IllegalArgumentException.class, builder.listener(refusing)::build))
        .hasMessageThat()
        .contains("65536 nodes");
  }

  @Test
  void everyMalformedRequestGetsAReply() {
    var random = new Random(1);
    try (Client client = new Client(publisher)) {
      for (int i = 0; i < 500; i++) {
        List<byte[]> request = new ArrayList<>();
        for (int frames = 1 + random.nextInt(3); frames > 0; frames--) {
          byte[] frame = new byte[random.nextInt(9)];
          random.nextBytes(frame);
          request.add(frame);
        }
        if (random.nextBoolean()) {
          request.set(0, Client.header("TSBIRUDAXrtZ".charAt(random.nextInt(12))));
        }
        assertThat(client.exchange(request).get(0).length).isAnyOf("error".length(), 22);
      }
      assertThat(client.payload('B', ";".repeat(ReplySocket.MAX_FRAME_BYTES))).hasLength(1);
    }
    assertUnharmed();
  }

  @Test
  void aClientThatNeverReadsOrHasNoEnvelopeHoldsUpNoOther() {
    try (Client client = new Client(publisher)) {
      ZMQ.Socket deaf = client.connect(SocketType.DEALER);
      for (int i = 0; i < 3000; i++) {
        if (i % 3 > 0) {
          deaf.sendMore("");
        }
        deaf.send(Client.header('T'));
      }
      assertUnharmed();
    }
    assertUnharmed();
  }

  @Test
  void aClientThatAnnouncesAHugeFrameIsDropped() throws IOException {
    for (long size : new long[] {ReplySocket.MAX_FRAME_BYTES + 1, 1L << 40, -1}) {
      try (Socket socket = greeted()) {
        socket.getOutputStream().write(ByteBuffer.allocate(9).put((byte) 2).putLong(size).array());
        awaitEnd(socket);
      }
      assertUnharmed();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 300, 1_000_000})
  void aRequestThatNeverEndsIsDropped(int frameSize) throws IOException {
    ByteBuffer batch = ByteBuffer.allocate(1 << 20);
    while (batch.remaining() >= 9 + frameSize) {
      // A long frame, with more to come.
      batch.put((byte) 3).putLong(frameSize).position(batch.position() + frameSize);
    }
    byte[] frames = Arrays.copyOf(batch.array(), batch.position());
    try (Socket socket = greeted()) {
      OutputStream out = socket.getOutputStream();
      assertThrows(
          SocketException.class,
          () -> {
            for (long sent = 0; sent < 4L * ReplySocket.MAX_UNREAD_BYTES; sent += frames.length) {
              out.write(frames);
            }
          });
    }
    assertUnharmed();
  }

  @Test
  void aClientMayVanishAtAnyByte() throws IOException {
    byte[] all =
        ByteBuffer.allocate(HANDSHAKE.length + 10)
            .put(HANDSHAKE)
            .put(new byte[] {1, 0, 0, 6})
            .put(Client.header('T'))
            .array();
    for (int length = 0; length <= all.length; length++) {
      try (Socket socket = connect()) {
        socket.setSoLinger(length % 2 == 0, 0);
        socket.getOutputStream().write(all, 0, length);
      }
    }
    assertUnharmed();
  }

  @Test
  void aBrowserThatCallsByMistakeHarmsNothing() throws IOException {
    try (Socket socket = connect()) {
      socket
          .getOutputStream()
          .write(("GET / HTTP/1.1\r\n" + "Accept: */*\r\n".repeat(40)).getBytes(ISO_8859_1));
      socket.shutdownOutput();
      awaitEnd(socket);
    }
    assertUnharmed();
  }

  private Socket greeted() throws IOException {
    Socket socket = connect();
    socket.getOutputStream().write(HANDSHAKE);
    // Its greeting, and the head of its READY.
    assertThat(socket.getInputStream().readNBytes(66)).hasLength(66);
    return socket;
  }
}
