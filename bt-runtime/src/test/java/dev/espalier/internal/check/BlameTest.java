package dev.espalier.internal.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.internal.check.Parts.CUP;
import static dev.espalier.internal.check.Parts.NOWHERE;
import static dev.espalier.internal.check.Parts.check;
import static dev.espalier.internal.check.Parts.find;
import static dev.espalier.internal.check.Parts.isSet;
import static dev.espalier.internal.check.Parts.node;
import static dev.espalier.internal.check.Parts.read;
import static dev.espalier.internal.check.Parts.set;
import static dev.espalier.internal.check.Parts.texts;
import static dev.espalier.internal.check.Parts.unset;
import static dev.espalier.internal.check.Parts.work;

import dev.espalier.internal.check.Parts.Line;
import dev.espalier.internal.model.PortUse.Mode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A finding must point at the node that is to blame. */
class BlameTest {
  private static final Part READ = read(CUP);
  private static final Part SET = set(CUP);
  private static final Part TEST = node("condition");

  private static Part steps(Part... children) {
    return node("sequence", children);
  }

  private static Part clear(String name) {
    return unset(CUP).named(name);
  }

  private static Part custom(String name, Part... children) {
    return Part.of(Parts.CUSTOM, name, NOWHERE, List.of(children));
  }

  private static void says(String text, Part root) {
    List<String> found = check(root);
    assertThat(found).hasSize(1);
    assertThat(found.get(0)).contains(text);
  }

  @Test
  void theUnsetSinceTheLastWriteIsBlamedOrElseTheNextOrElseTheLast() {
    says(": near can unset it first", steps(clear("old"), SET, clear("near"), READ, clear("next")));
    says(
        ": next can unset it first",
        steps(clear("old"), SET, node("repeatForever", steps(READ, clear("next")))));
    says(
        ": old can unset it first",
        steps(SET, clear("old"), node("forceSuccess", find(CUP)), READ));
  }

  @Test
  void anUnsetIsNotBlamedForAKeyThatWasNeverWritten() {
    says("before any node has written it", steps(clear("clear"), READ));
  }

  @Test
  void theCustomNodeAboveTheWriterTheReaderOrTheUnsetIsNamed() {
    says("depends on how first ticks", steps(custom("first", SET), custom("second", READ)));
    says("depends on how second ticks", steps(SET, custom("second", READ, clear("clear"))));
    says("depends on how second ticks", steps(custom("second", READ, SET), clear("clear")));
    says("depends on how third ticks", steps(SET, custom("third", clear("clear")), READ));
  }

  @Test
  void aSkippedWriteSaysWhatSkipsIt() {
    says("setKey writes it, but skipIf can skip that", steps(node("skipIf", TEST, SET), READ));
    says(
        "forEach writes nothing if its list is empty",
        steps(node("forEach", TEST).with(Mode.WRITE, CUP), READ));
  }

  @Test
  void aWriterJustAfterAParallelIsNoSibling() {
    says("ERROR: read reads 'cup' before any node", steps(node("parallel", READ, TEST), SET));
  }

  @Test
  void anotherNodeIsGivenWithItsLineAndIfNeedBeItsFile() {
    Part reader = at("A.java", 1, "read").with(Mode.READ, CUP);
    says("Run find (line 2) first", steps(reader, at("A.java", 2, "find").with(Mode.WRITE, CUP)));
    says("Run find (B.java:2) first", steps(reader, at("B.java", 2, "find").with(Mode.WRITE, CUP)));
  }

  private static Part at(String file, int line, String name) {
    return Part.of(Parts.DECIDES, name, new Line(file, line), List.of());
  }

  @Test
  void aRestartSuggestsThePlainFormOfItsParent() {
    says("use a plain sequence", node("reactiveSequence", work("a"), work("b")));
    says("use a plain fallback", node("reactiveFallback", work("a"), work("b")));
  }

  @Test
  void aKeyThatAFileOnlyTestsFirstIsNotTakenAsSupplied() {
    Part root = steps(node("fallback", isSet(CUP), find(CUP), TEST), READ);
    assertThat(texts(Wiring.checkLeniently(root.layout(), List.of()))).hasSize(1);
  }
}
