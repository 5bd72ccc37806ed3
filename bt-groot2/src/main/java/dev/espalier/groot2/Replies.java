package dev.espalier.groot2;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.NodeInfo;
import dev.espalier.TreeDefinition;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;

/** Answers the requests of Groot2's protocol, version 2, for one tree. */
final class Replies {
  private static final byte PROTOCOL = 2;
  private static final int REQUEST_HEADER_BYTES = 6;
  private static final String LETTERS_WITH_A_BODY = "BIRUr";

  private final UUID treeId = UUID.randomUUID();
  private final Subtrees subtrees;
  private final byte[] xml;
  private final NodeStates states;
  private final TransitionLog transitions;
  private final Blackboards blackboards;

  Replies(TreeDefinition tree, NodeStates states, TransitionLog transitions, KeyValues values) {
    this.states = states;
    this.transitions = transitions;
    subtrees = new Subtrees(tree);
    xml = bytes(TreeXml.of(subtrees));
    blackboards = new Blackboards(tree, subtrees, values);
  }

  List<byte[]> to(List<byte[]> request) {
    if (request.get(0).length != REQUEST_HEADER_BYTES) {
      return error("wrong request header");
    }
    char letter = (char) request.get(0)[1];
    if (LETTERS_WITH_A_BODY.indexOf(letter) >= 0 && request.size() != 2) {
      return error("must be 2 parts message");
    }
    byte[] header = headerFor(request.get(0));
    String body = request.size() == 2 ? new String(request.get(1), UTF_8) : "";
    return switch (letter) {
      case 'T' -> List.of(header, xml);
      case 'S' -> List.of(header, statuses());
      case 'B' -> List.of(header, MessagePack.of(blackboards.named(body)));
      case 'r' -> switchRecording(header, body);
      case 't' -> List.of(header, transitions.drain());
      // The rest is about hooks, of which there never are any.
      case 'I' ->
          body.strip().equals("[]")
              ? List.of(header)
              : error(
                  "this tree can only be watched: a breakpoint or a replaced result would freeze"
                      + " its guards while its actions run");
      case 'R', 'U' -> error("Node ID not found");
      case 'D' -> List.of(header, bytes("[]"));
      case 'A', 'X' -> List.of(header);
      default -> error("Request not recognized");
    };
  }

  static List<byte[]> error(String message) {
    return List.of(bytes("error"), bytes(message));
  }

  private byte[] headerFor(byte[] request) {
    return ByteBuffer.allocate(REQUEST_HEADER_BYTES + 2 * Long.BYTES)
        .put(request)
        .put(0, PROTOCOL)
        .putLong(treeId.getMostSignificantBits())
        .putLong(treeId.getLeastSignificantBits())
        .array();
  }

  private byte[] statuses() {
    ByteBuffer out = ByteBuffer.allocate(3 * states.size()).order(LITTLE_ENDIAN);
    for (Subtrees.Instance subtree : subtrees.all()) {
      for (NodeInfo node : subtree.nodes()) {
        out.putShort((short) Subtrees.uid(node.id())).put(states.shown(node.id()));
      }
    }
    return out.array();
  }

  private List<byte[]> switchRecording(byte[] header, String command) {
    if (command.equals("start")) {
      long now = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
      transitions.start();
      return List.of(header, bytes(Long.toString(now)));
    }
    if (command.equals("stop")) {
      transitions.stop();
    }
    return List.of(header);
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
