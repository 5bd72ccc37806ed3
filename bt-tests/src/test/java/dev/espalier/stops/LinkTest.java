package dev.espalier.stops;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Status.FAILURE;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.espalier.Tree;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(Signal.PATIENCE_SECONDS)
class LinkTest {
  private SocketChannel channel;
  private SocketChannel controller;
  private BufferedReader heard;
  private LinkNodes link;

  @BeforeEach
  void connect() throws IOException {
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      channel = SocketChannel.open(server.getLocalAddress());
      controller = server.accept();
    }
    heard = new BufferedReader(Channels.newReader(controller, US_ASCII));
    link = LinkNodes.of(new Link(channel));
  }

  @AfterEach
  void disconnect() throws IOException {
    channel.close();
    controller.close();
  }

  @Test
  void theStopIsSentBeforeTheInterruptClosesTheLink() throws IOException {
    try (Tree tree = Tree.of(link.move())) {
      tree.tick();
      assertThat(heard.readLine()).isEqualTo("GO");
      tree.halt();
      assertThat(heard.readLine()).isEqualTo("STOP");
      assertThat(heard.readLine()).isNull();
    }
  }

  @Test
  void withoutAnInterruptTheLinkStaysOpenAndTheStopIsRepeated() throws IOException {
    try (Tree tree = Tree.of(link.moveSparingTheLink())) {
      tree.tick();
      assertThat(heard.readLine()).isEqualTo("GO");
      tree.halt();
      assertThat(heard.readLine()).isEqualTo("STOP");
      controller.write(US_ASCII.encode("!"));
      assertThat(heard.readLine()).isEqualTo("STOP");
    }
    assertThat(channel.isOpen()).isTrue();
  }

  @Test
  void anInterruptOfTheTickingThreadDoesNotCloseTheLinkUnderTheHook() throws IOException {
    try (Tree tree = Tree.of(link.jog())) {
      tree.tick();
      Thread.currentThread().interrupt();
      assertThat(tree.tick()).isEqualTo(FAILURE);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(heard.readLine()).isEqualTo("GO");
      assertThat(heard.readLine()).isEqualTo("STOP");
      assertThat(channel.isOpen()).isTrue();
    }
  }
}
