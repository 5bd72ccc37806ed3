package dev.espalier.export;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Tree;
import dev.espalier.WiringException;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Default;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlExport;
import dev.espalier.xml.XmlTrees;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Trees and palettes that a careless export would change without a word. */
class AwkwardExportsTest {
  private static final Key<Integer> COUNT = Key.of("count", Integer.class);

  static final class Host {
    final List<Object> seen = new ArrayList<>();

    @Action
    void tell(@Default("{hi}") String word, @Default("MAX_VALUE") int most) {
      seen.add(word + most);
    }

    @Action
    void speak(Optional<Locale> language) {}

    @Action
    void weigh(Number amount) {
      seen.add(amount);
    }

    @Action
    Puppet hire() {
      return new Puppet();
    }
  }

  static final class Greeter {
    @Action
    void greet(@Default("all") String name) {}
  }

  private final Host host = new Host();
  private final AwkwardExportsTest_HostNodes odd = AwkwardExportsTest_HostNodes.of(host);
  private final PuppetNodes robot = PuppetNodes.of(new Puppet());
  private final NodeRegistry nodes = NodeRegistry.builtIns().with(odd).with(robot);

  @Test
  void aPortCalledNameIsNeverFedTheElementsName() {
    var greeter = AwkwardExportsTest_GreeterNodes.of(new Greeter());
    NodeRegistry more = nodes.with(greeter);
    String fault = "<Greet> has a port 'name', and XML allows no such port; rename it with @Port";

    assertThat(refusal(greeter.greet(), more)).contains(fault);
    assertThat(assertThrows(WiringException.class, () -> XmlExport.palette(more)))
        .hasMessageThat()
        .contains(fault);
    assertThat(assertThrows(WiringException.class, () -> tick("<Greet name='first'/>", more)))
        .hasMessageThat()
        .contains(fault);
    assertThat(XmlExport.tree(robot.go(), "Main", more)).doesNotContain("Greet");
  }

  @Test
  void thePalettesDefaultsMeanTheSameOnceAnEditorHasCopiedThem() {
    String palette = XmlExport.palette(nodes);

    assertThat(palette).contains("name=\"word\" type=\"std::string\" default=\"\\{hi}\"");
    assertThat(palette).contains("name=\"most\" type=\"int\" default=\"2147483647\"");
    tick("<Tell word='\\{hi}' most='2147483647'/>", nodes);
    assertThat(host.seen).containsExactly("{hi}2147483647");
  }

  @Test
  void thePaletteHasNav2sNodesUnlessTheyAreReplaced() {
    assertThat(XmlExport.palette(nodes)).contains("<Control ID=\"RecoveryNode\">");
    assertThat(XmlExport.palette(nodes)).contains("<Decorator ID=\"RateController\">");
    assertThat(XmlExport.palette(nodes.with("RecoveryNode", element -> element.child())))
        .doesNotContain("RecoveryNode");
  }

  @Test
  void aLambdaIsNotTakenForAnotherOfItsName() {
    Node low = action("beep", () -> host.seen.clear());
    Node high = action("beep", () -> {}).named("Beep");
    NodeRegistry more = nodes.with("Beep", element -> low);

    assertThat(refusal(sequence(low, high), more))
        .containsMatch("^[^\n]*cannot export 'Beep'[^\n]*$");
  }

  @Test
  void aValueWhoseTextIsEmptyIsNotTakenForNone() {
    NodeRegistry more = nodes.withConverter(Locale.class, Locale::forLanguageTag);

    assertThat(refusal(odd.speak().language(Locale.ROOT), more)).contains("read as none given");
  }

  @Test
  void aKeyWhoseValuesTheLoaderWouldConvertIsRefused() {
    Key<Object> any = Key.of("any", Object.class);
    Key<Number> number = Key.of("number", Number.class);

    assertThat(refusal(sequence(setKey(any, "5"), robot.keep(any)), nodes))
        .contains("'any', whose type Object is too wide");
    assertThat(refusal(sequence(copyKey(COUNT, number), odd.weigh(number)), nodes))
        .contains("'number', whose type Number is too wide");
    assertThat(refusal(robot.count().into(number), nodes)).contains("too wide");
    assertThat(refusal(robot.keep(COUNT).repeat(COUNT), nodes))
        .contains("lose the type of 'count'");
  }

  @Test
  void anIntStaysAnIntForAPortThatTakesAnyNumber() {
    Node root =
        sequence(robot.count().into(COUNT), odd.weigh(COUNT), setKey(COUNT, 7), odd.weigh(COUNT));

    Tree.of(XmlTrees.parse(XmlExport.tree(root, "Main", nodes), nodes)).tick();

    assertThat(host.seen.stream().map(Object::getClass))
        .containsExactly(Integer.class, Integer.class);
  }

  @Test
  void anObjectFromALocalKeyIsRefused() {
    Key<Puppet> hired = Key.local("hired", Puppet.class);
    NodeRegistry own = NodeRegistry.builtIns().with(odd).with(PuppetNodes.of(hired));

    assertThat(refusal(sequence(odd.hire().into(hired), PuppetNodes.of(hired).go()), own))
        .contains("its object comes from a local key");
  }

  private static String refusal(Node root, NodeRegistry registry) {
    return String.valueOf(
        assertThrows(WiringException.class, () -> XmlExport.tree(root, "Main", registry))
            .getMessage());
  }

  private static void tick(String body, NodeRegistry registry) {
    String xml = "<root BTCPP_format='4'><BehaviorTree ID='M'>" + body + "</BehaviorTree></root>";
    Tree.of(XmlTrees.parse(xml, registry)).tick();
  }

  @Test
  void aTimeThatTheOtherLibraryCannotReadIsNotGivenToItsTags() {
    for (Duration time : List.of(Duration.ofNanos(1_500_000), Duration.ofDays(50))) {
      String xml = XmlExport.tree(Nodes.waitFor(time).delay(time).timeout(time), "Main", nodes);
      assertThat(xml).containsMatch("(?s)<EspalierTimeout .*<EspalierDelay .*<EspalierWaitFor ");
    }
    assertThat(XmlExport.tree(Nodes.waitFor(Duration.ofSeconds(2)), "Main", nodes))
        .contains("msec=\"2000\"");
  }

  @Test
  void aBackslashNeverReachesTheOtherLibraryAsText() {
    String xml = XmlExport.tree(odd.tell().word("{cup}").most(1), "Main", nodes);
    Tree tree = Tree.of(XmlTrees.parse(xml, nodes));
    tree.tick();

    assertThat(xml).contains("<EspalierEscaped ");
    assertThat(tree.definition().size()).isEqualTo(1);
    assertThat(host.seen).containsExactly("{cup}1");
  }

  @Test
  void aBuiltInWhoseTagTheUserHasTakenIsNotWrittenUnderIt() {
    NodeRegistry own =
        nodes
            .with("Sleep", element -> Nodes.alwaysFail())
            .with("Sequence", element -> Nodes.alwaysFail());
    assertThat(XmlExport.tree(Nodes.waitFor(Duration.ofSeconds(1)), "Main", own))
        .contains("<EspalierWaitFor ");
    assertThat(refusal(sequence(robot.go()), own)).contains("another meaning");
  }
}
