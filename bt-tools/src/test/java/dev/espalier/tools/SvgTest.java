package dev.espalier.tools;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.sequence;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import java.awt.geom.Rectangle2D;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class SvgTest {
  private static List<Element> elements(String svg, String tag) throws Exception {
    NodeList found =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)))
            .getElementsByTagName(tag);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }

  @Test
  void aNameStaysText() throws Exception {
    String svg = Svg.of(TreeDefinition.of(alwaysFail().named(Patrol.HOSTILE.substring(8))));

    assertThat(elements(svg, "text").get(0).getTextContent())
        .isEqualTo("(?) " + Patrol.HOSTILE_SHOWN.substring(8));
    assertThat(elements(svg, "img")).isEmpty();
  }

  @Test
  void statusesAreWrittenAsWellAsColoured() throws Exception {
    Tree tree = Tree.of(alwaysFail().invert());
    tree.tick();

    assertThat(elements(Svg.of(tree), "text").stream().map(Element::getTextContent))
        .containsExactly("<^> invert", "SUCCESS", "(?) alwaysFail", "FAILURE")
        .inOrder();
  }

  @Test
  void noTwoBoxesOverlap() throws Exception {
    Node patrol = new Patrol().root;
    Node root = sequence(patrol.retry(2), alwaysFail().named("x".repeat(99)), patrol.invert());
    List<Rectangle2D> boxes = new ArrayList<>();
    for (Element card : elements(Svg.of(TreeDefinition.of(root)), "g")) {
      String[] at = card.getAttribute("transform").split("[() ]", -1);
      Element rect = (Element) card.getFirstChild();
      Rectangle2D box =
          new Rectangle2D.Double(
              Double.parseDouble(at[1]),
              Double.parseDouble(at[2]),
              Double.parseDouble(rect.getAttribute("width")),
              Double.parseDouble(rect.getAttribute("height")));
      assertThat(boxes.stream().filter(box::intersects)).isEmpty();
      boxes.add(box);
    }
    assertThat(boxes).hasSize(20);
  }
}
