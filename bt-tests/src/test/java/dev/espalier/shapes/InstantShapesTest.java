package dev.espalier.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.ConditionNode;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.shapes.robot.Camera;
import dev.espalier.shapes.robot.CameraNodes;
import dev.espalier.shapes.robot.FieldNodes;
import dev.espalier.shapes.robot.Pose;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

final class InstantShapesTest {
  private static final Key<Pose> POSE = Key.of("pose", Pose.class);
  private static final Key<Double> X = Key.of("x", Double.class);
  private static final Key<Double> Y = Key.of("y", Double.class);
  private static final Key<Integer> COUNT = Key.of("count", Integer.class);

  private final Camera real = new Camera();
  private final CameraNodes camera = CameraNodes.of(real);

  @Test
  void aBooleanIsSuccessOrFailure() {
    assertThat(Tree.of(camera.focus(1)).tick()).isEqualTo(SUCCESS);
    assertThat(Tree.of(camera.focus(-1)).tick()).isEqualTo(FAILURE);
  }

  @Test
  void chainingAndOverloadedMethodsSucceedInOneTick() {
    Node zooms =
        sequence(
            camera.zoom(2), camera.zoomSlowly(3), camera.zoomSlowly(4).withTimeout(Duration.ZERO));

    assertThat(Tree.of(zooms).tick()).isEqualTo(SUCCESS);
    assertThat(real.seen).containsExactly(2, "3 in PT1.5S", "4 in PT0S").inOrder();
  }

  @Test
  void aValueAndItsComponentsAreWritten() {
    real.cup = new Pose(1, 2);
    Tree tree =
        Tree.of(
            sequence(
                camera.findCup().into(POSE).yInto(Y),
                camera.range().into(X),
                camera.frames().into(COUNT)));

    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(tree.blackboard().snapshot())
        .containsExactly("pose", real.cup, "y", 2.0, "x", 1.0, "count", 7);
  }

  @Test
  void nullOrEmptyFailsAndWritesNothing() {
    Tree tree =
        Tree.of(
            fallback(
                camera.findCup().into(POSE), camera.lastCup().xInto(X), camera.range().into(Y)));

    assertThat(tree.tick()).isEqualTo(FAILURE);
    assertThat(tree.blackboard().snapshot()).isEmpty();
  }

  @Test
  void aNullComponentFailsOnlyWhereItIsWanted() {
    Tree wanted =
        Tree.of(camera.classify().countInto(COUNT).labelInto(Key.of("label", String.class)));

    assertThat(wanted.tick()).isEqualTo(FAILURE);
    assertThat(wanted.blackboard().snapshot()).isEmpty();
    assertThat(Tree.of(camera.classify().countInto(COUNT)).tick()).isEqualTo(SUCCESS);
  }

  @Test
  void aComponentMayShareAParametersName() {
    Tree tree = Tree.builder(camera.shift(X).xInto(X)).set(X, 1.0).build();

    tree.tick();

    assertThat(tree.blackboard().get(X)).isEqualTo(2.0);
  }

  @Test
  void aSetterLeavesItsNodeUnchanged() {
    var plain = camera.aim();

    Tree.of(sequence(plain.tilt(5).target(new Pose(1, 0)), plain)).tick();

    assertThat(real.seen).containsExactly("1.0 5.0", "-1.0 -1.0").inOrder();
  }

  @Test
  void anOptionalPortIsEmptyWhileItsKeyIsUnset() {
    Tree tree = Tree.of(camera.aim().target(POSE).tilt(X));

    tree.tick();
    tree.blackboard().set(POSE, new Pose(3, 0));
    tree.blackboard().set(X, 9.0);
    tree.tick();

    assertThat(real.seen).containsExactly("-1.0 -1.0", "3.0 9.0").inOrder();
  }

  @Test
  void aFieldIsACondition() {
    ConditionNode seesCup = camera.seesCup();
    Tree tree = Tree.of(seesCup);

    assertThat(tree.tick()).isEqualTo(FAILURE);
    real.cup = new Pose(0, 0);
    assertThat(tree.tick()).isEqualTo(SUCCESS);
  }

  @Test
  void declaredAndListedExceptionsFailAndOthersAreBugs() {
    Tree tree = Tree.of(camera.save());

    real.fault = new IOException("disk full");
    assertThat(tree.tick()).isEqualTo(FAILURE);
    real.fault = new IllegalStateException("no card");
    assertThat(tree.tick()).isEqualTo(FAILURE);
    real.fault = new ArithmeticException();
    assertThat(assertThrows(TickException.class, tree::tick))
        .hasCauseThat()
        .isSameInstanceAs(real.fault);
  }

  @Test
  void whateverAConditionThrowsIsABug() {
    Tree tree = Tree.of(camera.isClear());

    assertThat(assertThrows(TickException.class, tree::tick))
        .hasCauseThat()
        .isInstanceOf(IOException.class);
  }

  @Test
  void staticMethodsNeedNoObject() {
    Node check = sequence(FieldNodes.centre().into(POSE), FieldNodes.contains(POSE));

    assertThat(Tree.of(check).tick()).isEqualTo(SUCCESS);
  }
}
