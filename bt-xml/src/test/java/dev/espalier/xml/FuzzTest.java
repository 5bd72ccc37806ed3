package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.xml.Rig.main;

import dev.espalier.Key;
import dev.espalier.Nodes;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.WiringException;
import dev.espalier.testing.ManualClock;
import dev.espalier.xml.literal.BadValue;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever the input, a load gives a tree or a refusal, and a tick a status or a named error. */
class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("espalier.fuzz", 1500);
  private static final List<String> SCRIPT_PIECES =
      List.of(
          ("a b s @a _ @ 0 1 2.5 1e308 1e999 0x7fffffffffffffff 0x 9007199254740993 . .. ' '' '1' 'é' true := = += /= "
                  + "== != < >= && || + - * / & | ^ ! ~ ? : ( ) ; \" # \uD83E")
              .split(" "));
  private static final List<String> XML_PIECES =
      List.of(
          "<",
          ">",
          "/",
          "</",
          "/>",
          "=",
          "\"",
          "'",
          "&",
          "&#",
          "&#x110000;",
          ";",
          "{",
          "}",
          "{}",
          "{@}",
          "{ }",
          "{=}",
          "@",
          "\\",
          "<!--",
          "<![CDATA[",
          "<?",
          "<!",
          " ID=''",
          " name=''",
          "-",
          "9999999999",
          "json:[",
          "json:{\"",
          "\n",
          "\uD83E",
          "\0",
          " ");
  private static final String SAMPLE =
      """
      <root BTCPP_format="4" main_tree_to_execute="Main">
        <BehaviorTree ID="Main"><Sequence name="top" _onHalted="n := 0">
          <Script code="n := 2; s := 'go'"/><SetBlackboard output_key="q" value="1;2"/>
          <Parallel success_count="{n}"><SubTree ID="Sub" _autoremap="true" t="5" u="{s}"/><Sleep msec="0"/></Parallel>
          <Switch2 variable="{s}" case_1="go" case_2="2"><Visit stops="json:[1,2]"/><UnsetBlackboard key="s"/><Act/></Switch2>
        </Sequence></BehaviorTree>
        <BehaviorTree ID="Sub"><Timeout msec="{t}"><LoopInt queue="{q}" value="{v}" if_empty="SUCCESS">
          <Decorator ID="Precondition" if="v &lt; 2" else="SKIPPED"><WasEntryUpdated entry="{v}"/></Decorator>
        </LoopInt></Timeout></BehaviorTree>
        <TreeNodesModel><SubTree ID="Sub"><input_port name="t" default="1" type="int"/></SubTree></TreeNodesModel>
      </root>""";

  private final Random random = new Random(Long.getLong("espalier.seed", 1));
  private final NodeRegistry nodes =
      new Rig()
          .nodes.with(
              "Visit",
              element ->
                  Nodes.setKey(
                      Key.local("stops", int[].class), element.input("stops", int[].class)));

  @Test
  void randomScripts() {
    int ran = 0;
    for (int round = 0; round < ROUNDS * 3; round++) {
      var code = new StringBuilder();
      for (int pieces = 1 + random.nextInt(7); pieces > 0; pieces--) {
        code.append(pick(SCRIPT_PIECES)).append(random.nextBoolean() ? " " : "");
      }
      String escaped = code.toString().replace("'", "&apos;");
      ran +=
          runs(
                  main(
                      "<Sequence><Script code=\"a := 1; s := 'x'\"/><Script code='"
                          + escaped
                          + "'/></Sequence>"),
                  nodes)
              ? 1
              : 0;
    }
    assertThat(ran).isGreaterThan(ROUNDS / 10);
  }

  @Test
  void damagedFiles() {
    assertThat(runs(SAMPLE, nodes)).isTrue();
    int ran = 0;
    for (int round = 0; round < ROUNDS; round++) {
      var xml = new StringBuilder(SAMPLE);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        damage(xml);
      }
      ran += runs(xml.toString(), random.nextBoolean() ? nodes : nodes.stubbingUnknown()) ? 1 : 0;
    }
    assertThat(ran).isGreaterThan(ROUNDS / 30);
  }

  private void damage(StringBuilder xml) {
    int at = random.nextInt(xml.length());
    int value = xml.indexOf("=\"", at) + 2;
    int valueEnd = xml.indexOf("\"", value);
    switch (random.nextInt(4)) {
      case 0 -> xml.insert(at, pick(XML_PIECES));
      case 1 -> xml.delete(at, at + 1 + random.nextInt(12));
      case 2 ->
          xml.insert(
              random.nextInt(xml.length()), xml.substring(at, Math.min(xml.length(), at + 30)));
      default -> xml.replace(value, Math.max(value, valueEnd), pick(XML_PIECES));
    }
  }

  private static boolean runs(String xml, NodeRegistry registry) {
    try (Tree tree = Tree.builder(XmlTrees.parse(xml, registry)).clock(new ManualClock()).build()) {
      for (int tick = 0; tick < 5; tick++) {
        tree.tick();
      }
      return true;
    } catch (WiringException e) {
      assertWithMessage("%s", xml).that(e.problems()).isNotEmpty();
      assertWithMessage("%s", xml).that(e.getMessage()).doesNotContain("cannot be built");
      e.problems().forEach(problem -> assertThat(problem.place()).startsWith("<text>"));
    } catch (TickException e) {
      boolean explained =
          e.getCause() instanceof BadValue || e.getCause() instanceof NoSuchElementException;
      assertWithMessage("%s gives %s", xml, e.getCause()).that(explained).isTrue();
    }
    return false;
  }

  private String pick(List<String> pieces) {
    return pieces.get(random.nextInt(pieces.size()));
  }
}
