package dev.espalier.stops;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.opentest4j.TestAbortedException;

/** Crosses every {@link Situation} with every {@link Ending} and every {@link Exit}. */
class StopMatrixTest {
  /** A cell spends its time waiting for the watchdog, so many run side by side. */
  private final ExecutorService pool = Executors.newFixedThreadPool(96);

  @AfterEach
  void endThePool() {
    pool.shutdownNow();
  }

  @TestFactory
  List<DynamicNode> theLastCommandThatTheMotorHearsIsItsStop() {
    List<DynamicNode> columns = new ArrayList<>();
    for (Ending ending : Ending.values()) {
      columns.add(dynamicContainer(ending.name(), cellsOf(ending)));
    }
    for (Exit exit : Exit.values()) {
      columns.add(dynamicContainer(exit.name(), cellsOf(exit)));
    }
    return columns;
  }

  private List<DynamicTest> cellsOf(Ending ending) {
    return Situation.all().stream()
        .filter(ending::canHappenIn)
        .map(situation -> cell(situation, ending))
        .toList();
  }

  private DynamicTest cell(Situation situation, Ending ending) {
    Callable<Void> trial =
        () -> {
          new Trial(situation, ending).run();
          return null;
        };
    Future<Void> result = pool.submit(trial);
    return dynamicTest(situation.toString(), () -> resultOf(result, ending + " of " + situation));
  }

  private List<DynamicTest> cellsOf(Exit exit) {
    Future<List<String>> output = pool.submit(() -> ChildJvm.outputOf(Fleet.class, exit.name()));
    return exit.situations().stream()
        .map(situation -> dynamicTest(situation.toString(), () -> check(exit, situation, output)))
        .toList();
  }

  private static void check(Exit exit, Situation situation, Future<List<String>> output)
      throws InterruptedException {
    String label = Fleet.label(situation);
    List<String> lines = resultOf(output, exit.name());
    List<String> heard =
        lines.stream()
            .filter(line -> line.startsWith(label))
            .map(line -> line.substring(label.length()))
            .toList();
    List<String> remarks =
        lines.stream()
            .filter(line -> !line.endsWith(Motor.GO) && !line.endsWith(Motor.STOP))
            .toList();
    assertWithMessage("%s of %s, in a program that said %s", exit, situation, remarks)
        .that(String.join(" ", heard))
        .matches("go .*stop");
  }

  private static <T> T resultOf(Future<T> future, String name) throws InterruptedException {
    try {
      return future.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof TestAbortedException skipped) {
        throw skipped;
      }
      throw new AssertionError(name + ": " + e.getCause(), e.getCause());
    }
  }
}
