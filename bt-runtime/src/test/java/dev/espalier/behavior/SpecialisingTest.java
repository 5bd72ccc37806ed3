package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofMillis;

import dev.espalier.Engines;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.CustomNode;
import dev.espalier.testing.CallTrace;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpecialisingTest extends Rig {
  private final List<Thread> builders = new CopyOnWriteArrayList<>();

  /** A leaf that notes the thread of each assembly, and counts its ticks up to a limit. */
  private Node counter(int limit) {
    return CustomNode.leaf("counter")
        .build(
            setup -> {
              builders.add(Thread.currentThread());
              LongVariable count = setup.longVariable();
              return (frame, starting) -> {
                count.set(frame, count.get(frame) + 1);
                return count.get(frame) == limit ? SUCCESS : RUNNING;
              };
            });
  }

  @Test
  void aHotTreeIsSpecialisedOnceInTheBackgroundAndKeepsItsState() {
    plant(sequence(leaf("A", "S"), counter(50_000)));
    int ticks = 1;
    while (tree.tick() == RUNNING) {
      ticks++;
    }
    tree.close();
    assertThat(ticks).isEqualTo(50_000);
    called("+A");
    assertThat(builders).hasSize(2);
    assertThat(builders.get(1).isDaemon()).isTrue();
    assertThat(builders.get(1).isAlive()).isFalse();
  }

  @Test
  void closeWaitsForTheThreadThatSpecialises() {
    Thread closer = Thread.currentThread();
    AtomicBoolean closed = new AtomicBoolean();
    plant(
        CustomNode.leaf("slow to set up")
            .build(
                setup -> {
                  if (!Thread.currentThread().equals(closer)) {
                    untilWaiting(closer, closed::get);
                    log.add("built");
                  }
                  return (frame, starting) -> RUNNING;
                }));
    for (int i = 0; i < 50_000; i++) {
      tree.tick();
    }
    tree.close();
    try {
      called("built");
    } finally {
      closed.set(true);
    }
  }

  @Test
  void aTreeThatIsSeldomTickedStartsNoThread() {
    plant(counter(100));
    assertThat(tree.run(ofMillis(20))).isEqualTo(SUCCESS);
    tree.close();
    assertThat(builders).containsExactly(Thread.currentThread());
  }

  /** Without this, a test that compares the two engines could be comparing one with itself. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theSpecialisedEngineRunsClassesOfItsOwn(boolean withListener) {
    Node probe = action("probe", () -> log.add(isUnderHiddenEngineClass() ? "own" : "shared"));
    TreeBuilder builder = Tree.builder(sequence(probe));
    TreeListener listener = withListener ? new CallTrace() : null;
    plant(withListener ? builder.listener(listener) : builder);
    ticks("shared: SUCCESS");
    Engines.specialise(tree, listener);
    ticks("own: SUCCESS");
  }

  private static boolean isUnderHiddenEngineClass() {
    return StackWalker.getInstance(
            Set.of(
                StackWalker.Option.SHOW_HIDDEN_FRAMES, StackWalker.Option.RETAIN_CLASS_REFERENCE))
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getDeclaringClass)
                    .filter(type -> type.getPackageName().equals("dev.espalier.internal.jit"))
                    .anyMatch(type -> type.isHidden() && !type.isSynthetic()));
  }
}
