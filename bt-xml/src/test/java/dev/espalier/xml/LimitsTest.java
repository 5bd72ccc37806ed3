package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.file;
import static dev.espalier.xml.Rig.main;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Tree;
import dev.espalier.WiringException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The build runs these, like all of this module's tests, in a heap of 256 MB. */
class LimitsTest {
  private static final NodeRegistry NODES = NodeRegistry.builtIns();
  @TempDir Path folder;

  @Test
  void anExternalEntityIsNeverRead() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "swordfish");
    String xml =
        "<!DOCTYPE root [<!ENTITY x SYSTEM '"
            + secret.toUri()
            + "'>]>"
            + main("<Sleep msec='&x;'/>");
    assertThat(errors(xml))
        .isEqualTo(
            "<text>:1:1: error: document types and entities are never read; remove this one");
  }

  @Test
  void entitiesCannotMultiply() {
    String laughs =
        IntStream.range(1, 30)
            .mapToObj(i -> "<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>")
            .collect(Collectors.joining());
    assertThat(
            errors(
                "<!DOCTYPE root [<!ENTITY e0 'ha'>" + laughs + "]>" + main("<Act name='&e29;'/>")))
        .contains("never read");
  }

  @Test
  void includesThatGoRoundOrOnAndOnAreRefused() throws IOException {
    for (int i = 0; i < 200; i++) {
      Files.writeString(
          folder.resolve("chain" + i + ".xml"),
          file(("<include path='chain" + (i + 1) + ".xml'/>").repeat(2)));
      Files.writeString(
          folder.resolve("ring" + i + ".xml"),
          file("<include path='ring" + (i + 1) % 3 + ".xml'/>"));
    }
    assertThat(refusal(folder.resolve("chain0.xml"))).contains("includes are nested too deeply");
    assertThat(refusal(folder.resolve("ring0.xml")))
        .containsMatch("cycle: .*ring0.xml -> .*ring1.xml -> .*ring2.xml -> .*ring0.xml");
  }

  @Test
  void subtreesThatMultiplyAreRefusedWithoutBeingBuilt() {
    assertThat(errors(calls(100, "<Sequence>%1$s%1$s</Sequence>", "<Act/>")))
        .contains("the limit is 1,000,000 nodes");
    String wordy = "<Script code='" + "a := 1;".repeat(10_000) + "'/>";
    assertThat(errors(calls(15, "<Sequence>%1$s%1$s</Sequence>", wordy)))
        .contains("32,000,000 characters");
  }

  @Test
  void aLongChainOrRingOfSubtreesIsRefused() {
    assertThat(errors(calls(20_000, "%s", "<Act/>"))).contains("the limit is 500 levels");
    assertThat(errors(calls(2, "%s", "<SubTree ID='T1'/>")))
        .contains("subtrees form a cycle: T1 -> T2 -> T1");
  }

  @Test
  void nestingIsAllowedUpToTheLimits() {
    assertThat(Rig.of(nested(255)).tick()).isEqualTo("-> F");
    assertThat(errors(main(nested(256)))).contains("the limit is 256 levels");
    assertThat(errors(main(nested(1_000_000)))).contains("the limit is 256 levels");
    String longest =
        "<Script code='x := " + "(".repeat(99) + "1" + "+1".repeat(999) + ")".repeat(99) + "'/>";
    assertThat(new Rig().load(calls(498, "%s", longest)).tick()).isEqualTo("-> S");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "-", "a:=", "1?1:", "1+", "1<", "1;"})
  void anEndlessScriptIsRefused(String piece) {
    assertThat(errors(main("<Script code='" + piece.repeat(60_000) + "1'/>")))
        .contains("the limit is");
    if (!piece.equals("1;")) {
      assertThat(errors(main("<Script code='" + piece.repeat(5_000) + "1'/>")))
          .contains("the limit is");
    }
  }

  @Test
  void anEndlessLiteralIsRefused() {
    String loop = "<LoopInt queue='%s'><AlwaysSuccess/></LoopInt>";
    assertThat(errors(main(loop.formatted("1;".repeat(10_000_000)))))
        .contains("1,000,000 characters");
    assertThat(errors(main(loop.formatted("json:" + "[".repeat(100_000))))).contains("64 levels");
  }

  @Test
  void aStringThatKeepsDoublingStopsTheTree() {
    assertThat(Rig.of("<Script code=\"s := 'x'; " + "s += s;".repeat(60) + "\"/>").fault())
        .contains("past the limit");
  }

  @Test
  void tooManyNodesAreRefused() throws IOException {
    assertThat(refusal(big("<AlwaysSuccess/>", 1_000_001)))
        .contains("the limit is 1,000,000 nodes");
    assertThat(refusal(big("<A/>", 5_000_000))).contains("1,500,000 elements and attributes");
    assertThat(refusal(big("<A b='한' c='d' e='f'/>", 1_300_000)))
        .contains("1,500,000 elements and attributes");
    assertThat(refusal(big("<!-- 한 padding -->", 3_000_000))).contains("32 MiB");
  }

  @Test
  void aFileOfNothingButMistakesGetsTheFirstThousand() {
    String message = errors(main("<Sequence>" + "<Nope/>".repeat(20_000) + "</Sequence>"));
    assertThat(message.lines().count()).isEqualTo(1001);
    assertThat(message).endsWith("more than 1,000 errors to list");
  }

  @Test
  void aHundredThousandNodesLoadAndRun() throws IOException {
    Tree tree = Tree.of(XmlTrees.load(big("<Script code='n += 1'/>", 99_999), NODES));
    tree.blackboard().set("n", 0);
    tree.tick();
    assertThat(tree.blackboard().snapshot()).containsExactly("n", 99_999L);
  }

  @Test
  void aHundredThousandNodesEachWithItsOwnScriptAndKeyLoadAndRun() throws IOException {
    Tree tree = Tree.of(XmlTrees.load(big("<Script code='k# := #'/>", 100_000), NODES));
    tree.tick();
    assertThat(tree.blackboard().snapshot().get("k99999")).isEqualTo(99_999L);
  }

  private static String nested(int levels) {
    return "<Inverter>".repeat(levels) + "<AlwaysSuccess/>" + "</Inverter>".repeat(levels);
  }

  /** Main calls T1, and so on; each tree is the pattern around its call, and the last the leaf. */
  private static String calls(int trees, String pattern, String leaf) {
    var xml = new StringBuilder();
    for (int i = 0; i <= trees; i++) {
      String body = i == trees ? leaf : pattern.formatted("<SubTree ID='T" + (i + 1) + "'/>");
      xml.append(
          "<BehaviorTree ID='" + (i == 0 ? "Main" : "T" + i) + "'>" + body + "</BehaviorTree>");
    }
    return file(xml.toString());
  }

  /** A sequence of one piece, in which # stands for its number. */
  private Path big(String piece, int times) throws IOException {
    Path path = folder.resolve("big.xml");
    try (var out = Files.newBufferedWriter(path)) {
      out.write("<root BTCPP_format='4'><BehaviorTree ID='Main'><Sequence>");
      for (int i = 0; i < times; i++) {
        out.write(piece.replace("#", Integer.toString(i)));
      }
      out.write("</Sequence></BehaviorTree></root>");
    }
    return path;
  }

  private static String refusal(Path path) {
    return assertThrows(WiringException.class, () -> XmlTrees.load(path, NODES)).getMessage();
  }
}
