package dev.espalier.export;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.switchOn;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Problem;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.WiringException;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeLibrary;
import dev.espalier.xml.XmlExport;
import dev.espalier.xml.XmlTrees;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class ExportTest {
  private final Puppet puppet = new Puppet();
  private final PuppetNodes robot = PuppetNodes.of(puppet);
  private final NodeRegistry nodes = NodeRegistry.builtIns().with(robot);

  @Test
  void aTreeAndItsPaletteAreFilesThatLoad() {
    Node root = sequence(robot.say("hello"), robot.go().speed(0.75).retry(3));

    String palette = XmlExport.palette(nodes);
    String xml = XmlExport.tree(root, "Greet", nodes);

    assertThat(xml).contains("<EspalierRetry name=\"retry\" attempts=\"3\">");
    Tree.of(XmlTrees.parse(xml, nodes)).tick();
    assertThat(puppet.calls).containsExactly("say hello", "go 0.75").inOrder();
    var modelsAlone = NodeRegistry.builtIns().withModels(TreeLibrary.parse(palette));
    assertThat(TreeLibrary.parse(xml).check(modelsAlone).problems()).isEmpty();
  }

  @Test
  void thePaletteHasPortsDefaultsAndJavadoc() {
    assertThat(XmlExport.palette(nodes))
        .contains(
            """
                <Action ID="Go">
                  <input_port name="speed" type="double" default="0.5">metres per second</input_port>
                  <MetadataFields>
                    <Metadata description="Drives while speed &lt; limit &amp; &quot;safe&quot;."/>
            """);
  }

  @Test
  void guardsCanBeCheckedFromTheModelsAlone() {
    Node root = robot.go().onlyWhile(robot.holds(1).and(robot.holds(2).invert()));
    var file = TreeLibrary.parse(XmlExport.tree(root, "Main", nodes));

    assertThat(file.check(NodeRegistry.builtIns().withModels(file)).problems()).isEmpty();
  }

  @Test
  void aGuardRefusesAConditionThatMayRun() {
    String xml =
        "<root BTCPP_format='4'><BehaviorTree ID='M'><EspalierSkipIf><Work id='1'/><Go/>"
            + "</EspalierSkipIf></BehaviorTree></root>";

    assertThat(assertThrows(WiringException.class, () -> XmlTrees.parse(xml, nodes)))
        .hasMessageThat()
        .contains("'Work' may be RUNNING, so it cannot be a condition");
  }

  @Test
  void anotherParserReadsTheUsersTextAsText() throws Exception {
    String text = "\"/><Go/><!-- &amp; ]]>\n\t机器 🤖";

    Document document = parse(XmlExport.tree(robot.say(text).named(text), "Main", nodes));

    var say = (Element) document.getElementsByTagName("Say").item(0);
    assertThat(say.getAttribute("text")).isEqualTo(text);
    assertThat(say.getAttribute("name")).isEqualTo(text);
    assertThat(document.getElementsByTagName("Go").getLength()).isEqualTo(0);
  }

  @Test
  void everyLocaleGivesTheSameText() {
    Node root = sequence(robot.go().speed(0.75), new RandomTrees(3, robot).tree(5));
    String expected = XmlExport.tree(root, "Main", nodes);
    assertThat(expected).contains("speed=\"0.75\"");
    Locale original = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(XmlExport.tree(root, "Main", nodes)).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void whatXmlCannotExpressIsRefusedByNameAllAtOnce() {
    Node root =
        sequence(
            action("beep", () -> {}),
            robot.go().finallyDo(() -> {}).named("tidy"),
            robot.go().recoverOn(Exception.class, robot.go()),
            robot.go().causeInto(Key.of("why", Exception.class)),
            robot.say(Input.from(() -> "now")),
            robot.keep(3),
            robot.say("bell\u0007").named("ring"),
            robot.say(Key.of("@word", String.class)).named("global"),
            PuppetNodes.of(new Puppet(), "other").go(),
            CustomNode.leaf("mine").build(setup -> (frame, starting) -> Status.SUCCESS),
            switchOn(Input.of(1)).when(1, robot.go()),
            setKey(Key.of("unread", Integer.class), 3));

    var refusal = assertThrows(WiringException.class, () -> XmlExport.tree(root, "Main", nodes));

    assertThat(refusal.problems().stream().map(Problem::message).map(m -> m.split("[;,]", 2)[0]))
        .containsExactly(
            "cannot export 'beep': it is a lambda",
            "cannot export 'tidy': no tag behaves as finallyDo does",
            "cannot export 'recoverOn': no tag behaves as recoverOn does",
            "cannot export 'causeInto': no tag behaves as causeInto does",
            "cannot export 'say': its port 'text' is fed by code (from",
            "cannot export 'keep': no text reads back as the value of its port 'thing'",
            "cannot export 'ring': no text reads back as the value of its port 'text'",
            "cannot export 'global': XML would misread the key '@word'",
            "cannot export 'other.go': the registry lacks this method on this object",
            "cannot export 'mine': it is a custom node",
            "cannot export 'switchOn': no tag behaves as switchOn does",
            "cannot export 'setKey': XML would lose the type of 'unread'");
    assertThat(refusal.problems().get(0).place()).startsWith("ExportTest.java:");
  }

  @Test
  void aSecondObjectAndALambdaGoUnderTheirRegisteredIds() {
    var left = new Puppet();
    Node beep = action("beep", () -> left.calls.add("beep"));
    NodeRegistry more = nodes.withPrefix("Left", PuppetNodes.of(left)).with("Beep", any -> beep);

    String xml = XmlExport.tree(sequence(PuppetNodes.of(left).go(), beep), "Main", more);

    Tree.of(XmlTrees.parse(xml, more)).tick();
    assertThat(left.calls).containsExactly("go 0.5", "beep").inOrder();
    assertThat(puppet.calls).isEmpty();
  }

  @Test
  void aTreePastTheFormatsDepthIsRefused() {
    Node deepest = robot.go();
    for (int level = 1; level < 256; level++) {
      deepest = deepest.invert();
    }
    Node tooDeep = deepest.invert();

    assertThat(XmlTrees.parse(XmlExport.tree(deepest, "Main", nodes), nodes).size()).isEqualTo(256);
    assertThat(assertThrows(WiringException.class, () -> XmlExport.tree(tooDeep, "Main", nodes)))
        .hasMessageThat()
        .contains("more than 256 levels deep");
  }

  private static Document parse(String xml) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)));
  }
}
