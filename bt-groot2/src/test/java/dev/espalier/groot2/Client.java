package dev.espalier.groot2;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.msgpack.core.MessagePack;
import org.w3c.dom.Document;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;

/** Asks a publisher as Groot2 does. */
final class Client implements AutoCloseable {
  private final ZContext context = new ZContext();
  private final String endpoint;
  private final ZMQ.Socket socket;

  Client(Groot2Publisher publisher) {
    endpoint = "tcp://127.0.0.1:" + publisher.address().getPort();
    socket = connect(SocketType.REQ);
  }

  ZMQ.Socket connect(SocketType type) {
    ZMQ.Socket added = context.createSocket(type);
    added.setReceiveTimeOut(20_000);
    // JeroMQ's connecting side now and then stalls in its handshake, and then tries again.
    added.setHandshakeIvl(1_000);
    added.connect(endpoint);
    return added;
  }

  static byte[] header(char letter) {
    return new byte[] {2, (byte) letter, 1, 2, 3, 4};
  }

  List<byte[]> exchange(List<byte[]> request) {
    for (int i = 0; i < request.size(); i++) {
      socket.send(request.get(i), i + 1 < request.size() ? ZMQ.SNDMORE : 0);
    }
    List<byte[]> reply = new ArrayList<>();
    do {
      reply.add(socket.recv());
    } while (socket.hasReceiveMore());
    assertWithMessage("the reply").that(reply.get(0)).isNotNull();
    return reply;
  }

  List<byte[]> ask(char letter, String... body) {
    List<byte[]> request = new ArrayList<>(List.of(header(letter)));
    for (String frame : body) {
      request.add(frame.getBytes(UTF_8));
    }
    return exchange(request);
  }

  byte[] payload(char letter, String... body) {
    List<byte[]> reply = ask(letter, body);
    assertThat(reply.get(0)).hasLength(22);
    return reply.get(1);
  }

  String error(char letter, String... body) {
    List<byte[]> reply = ask(letter, body);
    assertThat(new String(reply.get(0), UTF_8)).isEqualTo("error");
    return new String(reply.get(1), UTF_8);
  }

  Document tree() throws Exception {
    return parse(payload('T'));
  }

  static Document parse(byte[] xml) throws Exception {
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(xml));
  }

  /** Gives the states, in the order of the reply. */
  List<Integer> states() {
    byte[] bytes = payload('S');
    List<Integer> states = new ArrayList<>();
    for (int i = 2; i < bytes.length; i += 3) {
      states.add((int) bytes[i]);
    }
    return states;
  }

  /** Gives them as JSON, with single quotes. */
  String blackboards(String names) throws IOException {
    try (var unpacker = MessagePack.newDefaultUnpacker(payload('B', names))) {
      return unpacker.unpackValue().toJson().replace('"', '\'');
    }
  }

  List<String> transitions() {
    return transitionsIn(payload('t'));
  }

  /** Gives each as its UID and the first letter of its status, and checks that time goes on. */
  static List<String> transitionsIn(byte[] bytes) {
    ByteBuffer records = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
    List<String> transitions = new ArrayList<>();
    List<Long> times = new ArrayList<>();
    for (int at = 0; at < bytes.length; at += 9) {
      times.add(records.getLong(at) & 0xffff_ffff_ffffL);
      transitions.add((int) records.getChar(at + 6) + "" + "IRSF".charAt(bytes[at + 8]));
    }
    assertThat(times).isInOrder();
    return transitions;
  }

  @Override
  public void close() {
    context.close();
  }
}
