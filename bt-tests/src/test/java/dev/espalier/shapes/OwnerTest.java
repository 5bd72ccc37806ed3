package dev.espalier.shapes;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.Node;
import dev.espalier.TreeDefinition;
import dev.espalier.annotations.Action;
import org.junit.jupiter.api.Test;

/** The generated class's name has an underscore for nesting, and so may the type's own. */
class OwnerTest {
  static final class Arm {
    @Action
    void lift() {}
  }

  static final class Drive_Train {
    @Action
    void go() {}

    @Action
    static void calibrate() {}
  }

  @Test
  void aNestedTypeGoesByItsOwnName() {
    assertThat(ownerOf(OwnerTest_ArmNodes.of(new Arm()).lift())).isEqualTo("arm");
    assertThat(ownerOf(OwnerTest_ArmNodes.unbound().lift())).isEqualTo("arm");
  }

  @Test
  void aNameKeepsItsUnderscore() {
    assertThat(ownerOf(OwnerTest_Drive_TrainNodes.unbound().go())).isEqualTo("drive_Train");
    assertThat(ownerOf(OwnerTest_Drive_TrainNodes.calibrate())).isEqualTo("Drive_Train");
  }

  private static String ownerOf(Node node) {
    return TreeDefinition.of(node).root().owner().orElseThrow();
  }
}
