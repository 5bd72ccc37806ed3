package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.file;
import static dev.espalier.xml.Rig.main;

import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Problem;
import dev.espalier.Status;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A beginner's mistakes, most of which the format allows. */
class SlipsTest {
  record Pose(double x, double y) {}

  enum Gear {
    LOW,
    HIGH
  }

  private static final NodeRegistry NODES =
      NodeRegistry.builtIns()
          .with("Find", element -> writing(element, Pose.class, new Pose(1, 2)))
          .with("Shift", element -> writing(element, Gear.class, Gear.HIGH))
          .with("Go", element -> reading(element, Pose.class))
          .with("Say", element -> reading(element, String.class));

  @Test
  void aMisspeltKeyGetsTheNameThatNothingReads() {
    assertThat(warnings("<Find out='{cup}'/><Go in='{cupp}'/>"))
        .containsExactly("nothing writes the key 'cupp'; did you mean 'cup'?");
    assertThat(warnings("<Find out='{cup}'/><Go in='{ cup }'/>"))
        .containsExactly("nothing writes the key ' cup '; did you mean 'cup'?");
  }

  @Test
  void anInputIsNoSlipIfItsNeighbourIsInUse() {
    assertThat(warnings("<Find out='{cup}'/><Go in='{cup}'/><Go in='{cups}'/>")).isEmpty();
    assertThat(warnings("<Go in='{cup}'/><Go in='{cups}'/>")).isEmpty();
    assertThat(warnings("<Find out='{cup}'/><SubTree ID='T' goal='{cup}' goals='1'/>")).isEmpty();
  }

  @Test
  void twoShortNamesAreNotTakenForOne() {
    assertThat(warnings("<Find out='{cup}'/><Go in='{map}'/>")).isEmpty();
  }

  @Test
  void aKeyThatAStubMayWriteIsNoSlip() {
    String xml = withSubtree("<Find out='{cup}'/><Unknown port='{cups}'/><Go in='{cups}'/>");
    assertThat(XmlTrees.parse(xml, NODES.stubbingUnknown()).warnings()).isEmpty();
  }

  @Test
  void aPortInSnakeCaseIsToldOfTheAnnotationThatRenamesIt() {
    var port = PortModel.input("spinDist", PortType.of(double.class));
    var spin = new NodeModel("Spin", NodeModel.Kind.ACTION, List.of(port), "");
    assertThat(
            errors(
                main("<Spin spin_dist='1'/>"), NODES.with(spin, element -> Nodes.alwaysSucceed())))
        .endsWith("did you mean 'spinDist'? Or mark that parameter @Port(\"spin_dist\")");
  }

  @Test
  void aSubtreeIsToldHowToReachItsCallersKey() {
    assertThat(warnings("<Find out='{goal}'/><SubTree ID='T'/>"))
        .contains(
            "nothing writes the key 'goal' in this subtree; for the caller's, add goal=\"{goal}\" to the <SubTree>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1;2", "{cup}"})
  void aMisspeltPortOfACallIsOffered(String value) {
    assertThat(warnings("<SubTree ID='T' gaol='" + value + "'/>"))
        .contains("nothing writes the key 'goal'; did you mean 'gaol'?");
  }

  @Test
  void habitsFromOtherLanguagesArePointedOut() {
    assertThat(warnings("<ScriptCondition code='x == 1 and y == 2'/>"))
        .containsExactly("nothing writes the key 'and'; for the operator, write &&");
    assertThat(warnings("<AlwaysSuccess _skipIf='x = 1'/>"))
        .containsExactly("<AlwaysSuccess _skipIf> assigns; to compare, write ==");
    assertThat(warnings("<Say in='{a} or {b}'/>").get(0)).contains("one key or one literal");
    assertThat(warnings("<Shift out='{gear}'/><ScriptCondition code='gear == HIGH'/>"))
        .containsExactly(
            "nothing writes the key 'HIGH'; for the constant, register withEnum(Gear.class)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cup", "${cup}", "{cup", " {cup} "})
  void aKeyWithoutItsBracesIsShownWithThem(String value) {
    assertThat(errors(main("<Go in='" + value + "'/>"), NODES))
        .endsWith("a Pose is written as x;y; for the key, write in=\"{cup}\"");
  }

  @Test
  void soIsOneThatIsPassedToASubtree() {
    assertThat(errors(withSubtree("<SubTree ID='T' goal='cup'/>"), NODES))
        .endsWith("for the key, write goal=\"{cup}\"");
  }

  private static List<String> warnings(String steps) {
    return XmlTrees.parse(withSubtree(steps), NODES).warnings().stream()
        .map(Problem::message)
        .toList();
  }

  private static String withSubtree(String steps) {
    return file(
        "<BehaviorTree ID='Main'><Sequence>"
            + steps
            + "</Sequence></BehaviorTree><BehaviorTree ID='T'><Go in='{goal}'/></BehaviorTree>");
  }

  private static <T> Node writing(XmlElement element, Class<T> type, T value) {
    return Nodes.setKey(element.output("out", type), value);
  }

  private static <T> Node reading(XmlElement element, Class<T> type) {
    return CustomNode.decorator("read", Nodes.alwaysSucceed())
        .reads("in", element.input("in", type))
        .flowsLike("finallyDo")
        .build(setup -> (frame, starting) -> Status.SUCCESS);
  }
}
