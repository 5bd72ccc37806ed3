package dev.espalier.groot2;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlElement;
import dev.espalier.xml.XmlTrees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Sends the requests that BehaviorTree.CPP's own publisher was sent, and compares the replies. */
class ExchangesTest {
  private static final Path SAMPLES = Path.of("../../shared/groot2");
  private static final HexFormat HEX = HexFormat.of();

  record Pose(double x, double y) {}

  static TreeDefinition sampleTree() {
    return XmlTrees.load(
        SAMPLES.resolve("tree.xml"),
        NodeRegistry.builtIns()
            .with("Find", element -> writing(element, Pose.class, new Pose(1, 2)))
            .with("Count", element -> writing(element, Integer.class, 7))
            .with(
                "Say",
                element ->
                    CustomNode.leaf("Say")
                        .reads("v", element.input("v", String.class))
                        .build(setup -> (frame, starting) -> Status.SUCCESS))
            .with(
                "Act",
                element ->
                    CustomNode.leaf("Act")
                        .build(
                            setup ->
                                (frame, starting) -> starting ? Status.RUNNING : Status.SUCCESS)));
  }

  private static <T> Node writing(XmlElement element, Class<T> type, T value) {
    var key = element.output("result", type);
    return CustomNode.leaf(element.id())
        .writes("result", key)
        .build(
            setup -> {
              var cell = setup.cell(key);
              return (frame, starting) -> {
                cell.set(frame, value);
                return Status.SUCCESS;
              };
            });
  }

  @Test
  void repliesAreThoseOfBehaviorTreeCppUntilItIsGivenAHook() throws Exception {
    assumeTrue(Files.isDirectory(SAMPLES), "the samples of Groot2's protocol are not here");
    var publisher = Groot2Publisher.open(0);
    int compared = 0;
    try (Tree tree = Tree.builder(sampleTree()).listener(publisher).build();
        Client client = new Client(publisher)) {
      for (JsonElement each :
          JsonParser.parseString(Files.readString(SAMPLES.resolve("exchanges.json")))
              .getAsJsonArray()) {
        JsonObject step = each.getAsJsonObject();
        String note = step.get("note").getAsString();
        if (note.equals("unknown uid")) {
          break;
        } else if (note.equals("tick")) {
          tree.tick();
        } else if (note.equals("halt")) {
          tree.halt();
        } else if (step.has("request")) {
          List<byte[]> reply = client.exchange(frames(step, "request"));
          String letter = step.get("letter").getAsString();
          assertWithMessage("%s, %s", letter, note)
              .that(meaning(letter, reply))
              .isEqualTo(meaning(letter, frames(step, "reply")));
          compared++;
        }
      }
    }
    assertThat(compared).isEqualTo(26);
  }

  private static List<byte[]> frames(JsonObject step, String member) {
    return step.getAsJsonArray(member).asList().stream()
        .map(frame -> HEX.parseHex(frame.getAsString()))
        .toList();
  }

  /** Leaves out what must differ: the random ID, times, and the reason why a hook is refused. */
  private static List<String> meaning(String letter, List<byte[]> reply) throws Exception {
    if (reply.get(0).length != 22) {
      return List.of(text(reply.get(0)), letter.equals("I") ? "" : text(reply.get(1)));
    }
    List<String> parts = new ArrayList<>(List.of(HEX.formatHex(Arrays.copyOf(reply.get(0), 6))));
    for (byte[] frame : reply.subList(1, reply.size())) {
      switch (letter) {
        case "T" -> parts.addAll(nodesIn(frame));
        case "t" -> parts.addAll(Client.transitionsIn(frame));
        case "r" -> parts.add(text(frame).replaceAll("\\d", "0"));
        default -> parts.add(HEX.formatHex(frame));
      }
    }
    return parts;
  }

  private static List<String> nodesIn(byte[] xml) throws Exception {
    List<String> nodes = new ArrayList<>();
    NodeList all = Client.parse(xml).getElementsByTagName("*");
    for (int i = 0; i < all.getLength(); i++) {
      Element node = (Element) all.item(i);
      if (node.hasAttribute("_uid") || node.hasAttribute("_fullpath")) {
        Element parent = (Element) node.getParentNode();
        nodes.add(parent.getTagName() + parent.getAttribute("_uid") + "/" + node.getTagName());
        for (int j = 0; j < node.getAttributes().getLength(); j++) {
          nodes.add(node.getAttributes().item(j).toString());
        }
      }
    }
    return nodes;
  }

  private static String text(byte[] frame) {
    return new String(frame, UTF_8);
  }
}
