package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.alwaysSucceed;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportedIdTest {
  @ParameterizedTest
  @ValueSource(strings = {"My Tree", "a::b", "Root", "Sequence", "Sleep"})
  void anIdThatBehaviorTreeCppRefusesIsRefused(String id) {
    assertThat(assertThrows(IllegalArgumentException.class, () -> export(id)))
        .hasMessageThat()
        .contains(id);
  }

  @ParameterizedTest
  @ValueSource(strings = {"My_Tree-2", "Küche"})
  void anyOtherIsWrittenAsItIs(String id) {
    assertThat(TreeLibrary.parse(export(id)).treeIds()).containsExactly(id);
  }

  private static String export(String id) {
    return XmlExport.tree(alwaysSucceed(), id, NodeRegistry.builtIns());
  }
}
