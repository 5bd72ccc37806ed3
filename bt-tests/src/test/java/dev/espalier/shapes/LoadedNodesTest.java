package dev.espalier.shapes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.WiringException;
import dev.espalier.annotations.Action;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Generated descriptions carry enough for a loader to refuse what javac would. */
final class LoadedNodesTest {
  static final class Tour {
    @Action
    List<String> names() {
      return List.of();
    }

    @Action
    void visit(List<Integer> stops) {}
  }

  static final class Other {
    @Action
    void visit() {}
  }

  private final NodeRegistry nodes =
      NodeRegistry.builtIns().with(LoadedNodesTest_TourNodes.of(new Tour()));

  @Test
  void listsOfDifferentItemsCannotShareAKey() {
    String xml =
        """
        <root BTCPP_format="4"><BehaviorTree ID="Main"><Sequence>
          <Names result="{all}"/><Visit stops="{all}"/>
        </Sequence></BehaviorTree></root>
        """;

    var refusal = assertThrows(WiringException.class, () -> XmlTrees.parse(xml, nodes));

    assertThat(refusal).hasMessageThat().containsMatch("List<.*String>");
    assertThat(refusal).hasMessageThat().containsMatch("List<.*Integer>");
  }

  @Test
  void twoClassesCannotRegisterOneId() {
    var other = LoadedNodesTest_OtherNodes.of(new Other());

    assertThat(assertThrows(IllegalArgumentException.class, () -> nodes.with(other)))
        .hasMessageThat()
        .contains("Visit");
  }
}
