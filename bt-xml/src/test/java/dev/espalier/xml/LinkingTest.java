package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Tree;
import dev.espalier.WiringException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Trees that call those of other libraries. */
class LinkingTest {
  private static final TreeLibrary SKILLS =
      library(
          tree("Dock", "<Sequence><SubTree ID='Align'/><Act name='plug'/></Sequence>"),
          tree("Align", "<Act name='align'/>"),
          tree("Fly", "<SpinRotors/>"));

  private final Rig rig = new Rig();

  private static String tree(String id, String body) {
    return "<BehaviorTree ID='" + id + "'>" + body + "</BehaviorTree>";
  }

  private static TreeLibrary library(String... trees) {
    return TreeLibrary.parse(Rig.file("\n" + String.join("\n", trees)));
  }

  private static TreeLibrary calling(String id) {
    return library(tree("Main", "<SubTree ID='" + id + "'/>"));
  }

  private List<String> run(TreeLibrary library) {
    Tree.of(library.load(rig.nodes)).tick();
    return rig.takeEvents();
  }

  private String refusal(TreeLibrary library) {
    return assertThrows(WiringException.class, () -> library.load(rig.nodes)).getMessage();
  }

  @Test
  void onlyTheTreesThatAreCalledNeedTheirNodes() {
    TreeLibrary linked = calling("Dock").with(SKILLS);

    assertThat(run(linked)).containsExactly("align:start:S", "plug:start:S").inOrder();
    assertThat(linked.treeIds()).containsExactly("Main", "Dock", "Align");
    assertThat(refusal(calling("Fly").with(SKILLS))).contains("unknown node <SpinRotors>");
  }

  @Test
  void librariesMayCallEachOtherAndComeTwice() {
    TreeLibrary chores = library(tree("Rest", "<SubTree ID='Dock'/>"));

    assertThat(run(calling("Rest").with(SKILLS).with(chores))).hasSize(2);
    assertThat(run(calling("Rest").with(SKILLS).with(chores.with(SKILLS)))).hasSize(2);
  }

  @Test
  void aSlipIsMatchedWithTheLibrarysNames() {
    assertThat(refusal(calling("Dok").with(SKILLS))).contains("did you mean 'Dock'?");
  }

  @Test
  void anIdIsRefusedOnlyIfBothItsTreesAreInUse() {
    String align = tree("Align", "<Act name='mine'/>");

    assertThat(run(library(tree("Main", "<SubTree ID='Align'/>"), align).with(SKILLS)))
        .containsExactly("mine:start:S");
    assertThat(refusal(library(tree("Main", "<SubTree ID='Dock'/>"), align).with(SKILLS)))
        .contains("<text>:3:1: error: tree 'Align' is also defined at");
    assertThat(refusal(calling("Align").with(SKILLS).with(library(align)))).contains("rename one");
  }

  @Test
  void aLibrarysPortsKeepTheirDefaults() {
    TreeLibrary checks =
        library(
            tree("IsSlow", "<ScriptCondition code='speed == 2'/>"),
            "<TreeNodesModel><SubTree ID='IsSlow'><input_port name='speed' default='2'/></SubTree></TreeNodesModel>");

    assertThat(Tree.of(calling("IsSlow").with(checks).load(rig.nodes)).tick().name())
        .isEqualTo("SUCCESS");
  }

  @Test
  void aLibraryThatCannotBeReadIsTheOnlyError() {
    String message = refusal(calling("Dock").with(TreeLibrary.resource(Rig.class, "absent.xml")));

    assertThat(message).contains("cannot read dev/espalier/xml/absent.xml");
    assertThat(message).doesNotContain("unknown tree");
  }
}
