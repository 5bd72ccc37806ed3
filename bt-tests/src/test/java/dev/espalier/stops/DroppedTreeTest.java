package dev.espalier.stops;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Tree;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(3 * Signal.PATIENCE_SECONDS)
class DroppedTreeTest {
  @Test
  void oneThatRunsIsStillHaltedAtExitUnlessItOptedOut() throws IOException {
    assertThat(ChildJvm.outputOf(Forgetful.class))
        .containsExactly("dropped go", "game go", "dropped stop")
        .inOrder();
  }

  @Test
  void oneThatHasFinishedCanBeCollected() throws InterruptedException {
    Forgetful.awaitCollectionAfter(
        drive -> {
          Tree tree = Tree.of(DriveNodes.of(drive).nudge().repeat(2).finallyDo(drive::stop));
          assertThat(tree.tick()).isEqualTo(RUNNING);
          assertThat(tree.tick()).isEqualTo(SUCCESS);
        });
  }

  @Test
  void oneThatRunsWithoutHaltOnExitCanBeCollected() throws InterruptedException {
    Forgetful.awaitCollectionAfter(
        drive -> {
          Tree tree = Tree.builder(DriveNodes.of(drive).hold()).haltOnExit(false).build();
          assertThat(tree.tick()).isEqualTo(RUNNING);
        });
  }

  static final class Forgetful {
    private static Tree game;

    public static void main(String[] args) throws InterruptedException {
      Tree.of(driveOf("dropped").hold()).tick();
      game = Tree.builder(driveOf("game").hold()).haltOnExit(false).build();
      game.tick();
      awaitCollectionAfter(unused -> {});
    }

    private static DriveNodes driveOf(String name) {
      return DriveNodes.of(new Drive(new Motor(heard -> System.out.println(name + " " + heard))));
    }

    /** Watches the object that a tree drives, since the engine could keep that without the tree. */
    static void awaitCollectionAfter(Consumer<Drive> use) throws InterruptedException {
      WeakReference<Drive> drive = useAndDrop(use);
      while (!drive.refersTo(null)) {
        System.gc();
        Thread.sleep(10);
      }
    }

    private static WeakReference<Drive> useAndDrop(Consumer<Drive> use) {
      Drive drive = new Drive(new Motor());
      use.accept(drive);
      return new WeakReference<>(drive);
    }
  }
}
