package dev.espalier.tools;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Tree;
import dev.espalier.debug.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ServerTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private final Patrol patrol = new Patrol();
  private final LiveViewer viewer = Viewer.live(new InetSocketAddress(LOOPBACK, 0), "robot.test");
  private final Tree tree = patrol.tree(viewer);

  @AfterEach
  void close() {
    viewer.close();
  }

  private Socket send(String text) throws IOException {
    Socket socket = new Socket(LOOPBACK, viewer.uri().getPort());
    socket.setSoTimeout(30_000);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  private String ask(String request, String host) throws IOException {
    try (Socket socket =
        send(request + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n")) {
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void itListensOnLoopbackUnlessToldOtherwise() throws IOException {
    try (LiveViewer plain = Viewer.live()) {
      patrol.tree(plain);
      assertThat(InetAddress.getByName(plain.uri().getHost()).isLoopbackAddress()).isTrue();
    }
  }

  @Test
  void onlyItsOwnHostNamesAreAnswered() throws IOException {
    for (String host : List.of("localhost:9", "127.0.0.1", "[::1]:80", "ROBOT.test:1")) {
      assertThat(ask("GET /api/tree", host)).startsWith("HTTP/1.1 200");
    }
    for (String host :
        List.of("other.test", "localhost.other.test", "127.0.0.1.test", "[::2]", "")) {
      assertThat(ask("GET /api/tree", host)).startsWith("HTTP/1.1 403");
      assertThat(ask("GET /", host)).startsWith("HTTP/1.1 403");
    }
  }

  @Test
  void itIsReadOnlyAndServesOnlyItsPage() throws IOException {
    assertThat(ask("POST /api/scene", "localhost")).startsWith("HTTP/1.1 405");
    assertThat(ask("GET /../Server.class", "localhost")).startsWith("HTTP/1.1 404");
    assertThat(ask("GET /api/scene?tick=soon", "localhost")).startsWith("HTTP/1.1 400");
    assertThat(ask("GET /api/scene?tick=-9223372036854775808", "localhost")).contains("\"tick\":0");
    assertThat(ask("GET /d3/d3.min.js", "localhost")).contains("d3js.org");
  }

  @Test
  void stalledAndVanishedBrowsersHoldUpNoTick() throws IOException {
    List<Socket> stalled = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      stalled.add(send("GET /d3/d3.min.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(50)));
      stalled.add(send("GET /api/sce"));
      send("GET /api/scene HTTP/1.1\r\nHost: localhost\r\n\r\n").close();
    }
    patrol.tick(tree, 100_000);

    assertThat(ask("GET /api/scene", "localhost")).contains("\"last\":100000");
    for (Socket socket : stalled) {
      socket.close();
    }
  }

  @Test
  void noNumberOfStalledClientsStarvesThePage() throws IOException {
    List<Socket> stalled = new ArrayList<>();
    for (int i = 0; i < 2 * RequestThreads.MOST; i++) {
      stalled.add(send("GET /api/sce"));
      assertThat(ask("GET /icon.svg", "localhost")).startsWith("HTTP/1.1 200");
    }

    assertThat(stalled.get(0).getInputStream().read()).isEqualTo(-1);
    for (Socket socket : stalled) {
      socket.close();
    }
  }

  @Test
  void itKeepsNoJvmAliveAndClosesWithItsTree() {
    assertThat(
            Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("HTTP-Dispatcher|espalier-viewer"))
                .map(Thread::isDaemon)
                .distinct())
        .containsExactly(true);
    tree.close();

    assertThrows(ConnectException.class, () -> send(""));
  }

  private Socket awaitTheEnd() throws IOException {
    Socket page = send("GET /api/end HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    assertThat(new String(page.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 200");
    return page;
  }

  @Test
  void theNewestPagesAreSentTheEndAndOlderOnesMakeRoom() throws IOException {
    List<Socket> pages = new ArrayList<>();
    for (int i = 0; i <= LastWord.MOST_PER_CLIENT; i++) {
      pages.add(awaitTheEnd());
    }
    try (Socket oldest = pages.remove(0)) {
      assertThat(new String(oldest.getInputStream().readAllBytes(), UTF_8)).doesNotContain("{");
    }
    pages.remove(0).close();
    tree.close();

    for (Socket page : pages) {
      try (page) {
        assertThat(new String(page.getInputStream().readAllBytes(), UTF_8))
            .contains("\"end\":\"CLOSED\"");
      }
    }
  }

  @Test
  void aLastWordThatIsNeverReadyDoesNotKeepTheServerOpen() throws IOException {
    CompletableFuture<Recording> never = new CompletableFuture<>();
    Server server =
        new Server(
            new InetSocketAddress(LOOPBACK, 0), List.of(), new PageQueries(never::join, null));
    try (InputStream page = server.uri().resolve("api/end").toURL().openStream()) {
      server.close(Duration.ofMillis(1));

      assertThrows(IOException.class, page::read);
    } finally {
      never.cancel(true);
    }
  }

  @Test
  void theNextTreeTakesOverAPortThatWasKeptOpenForAClosedOne() throws IOException {
    int port = viewer.uri().getPort();
    tree.close();
    patrol.tree(Viewer.live(port).keptOpen()).close();

    try (Tree next = patrol.tree(Viewer.live(port))) {
      patrol.tick(next, 3);
      assertThat(ask("GET /api/scene", "localhost")).contains("\"last\":3");
    }
  }

  @Test
  void aSteadyTickAllocatesNothing() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 20 && least > 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 20_000; i++) {
        tree.tick();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isEqualTo(0);
  }

  @Test
  void itCanOutliveItsTree() throws IOException {
    viewer.keptOpen();
    tree.close();

    assertThat(ask("GET /api/scene", "localhost")).contains("CLOSED");
  }

  @Test
  void aPortThatIsTakenIsNamed() {
    int port = viewer.uri().getPort();

    assertThat(assertThrows(UncheckedIOException.class, () -> patrol.tree(Viewer.live(port))))
        .hasMessageThat()
        .containsMatch("port " + port + ".*Choose another");
  }
}
