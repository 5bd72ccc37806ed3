package dev.espalier.stops;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.waitUntil;
import static dev.espalier.stops.Motor.GO;
import static dev.espalier.stops.Motor.STOP;

import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unlike the matrix, these programs keep the default settings. */
class SigtermTest {
  @Test
  void aLoopOfOnesOwnIsHaltedAndStartsNothingAgain() throws IOException {
    assertThat(ChildJvm.outputOf(OwnLoop.class)).containsExactly(GO, STOP).inOrder();
  }

  @Test
  void aListenerThatResetsDoesNotUndoTheStop() throws IOException {
    assertThat(ChildJvm.outputOf(Resetting.class)).containsExactly(GO, STOP, "reset").inOrder();
  }

  @Test
  void aTickThatIsStuckForGoodDoesNotKeepTheMotorRunning() throws IOException {
    assertThat(ChildJvm.outputOf(Stuck.class)).containsExactly(GO, STOP).inOrder();
  }

  @Test
  void aRecordingIsWholeAndHoldsTheHalt(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("run.btrec");
    assertThat(ChildJvm.outputOf(Recorded.class, file.toString())).containsExactly(GO, STOP);
    List<Mark> marks = new ArrayList<>();
    try (Recording recording = Recording.open(file)) {
      assertThat(recording.ending()).isEqualTo(Recording.Ending.WHOLE);
      recording.replay(
          recording.firstTick(),
          Long.MAX_VALUE,
          event -> {
            if (event instanceof Event.NodeChanged change) {
              marks.add(change.mark());
            }
          });
    }
    assertThat(marks).containsAtLeast(Mark.RUNNING, Mark.HALTED).inOrder();
  }

  /** What the programs have in common. */
  static class Program {
    final Motor motor = new Motor(System.out::println);
    final DriveNodes drive = DriveNodes.of(new Drive(motor));

    /** Ticks whatever the tree answers, and holds up the exit until it has tried to go on. */
    void tickThroughTheExit(Tree tree) {
      Signal triedAgain = new Signal("the loop had ticked after the stop");
      Runtime.getRuntime().addShutdownHook(new Thread(triedAgain::awaitDeafly));
      tree.tick();
      ChildJvm.askForSigterm();
      for (int ticksAfterStop = 0; ticksAfterStop < 3; LockSupport.parkNanos(5_000_000)) {
        ticksAfterStop += motor.stopped.isGiven() ? 1 : 0;
        tree.tick();
      }
      triedAgain.give();
    }
  }

  static final class OwnLoop {
    public static void main(String[] args) {
      Program program = new Program();
      program.tickThroughTheExit(Tree.of(program.drive.hold()));
    }
  }

  static final class Resetting implements TreeListener {
    public static void main(String[] args) {
      Program program = new Program();
      program.tickThroughTheExit(
          Tree.builder(program.drive.hold()).listener(new Resetting()).build());
    }

    @Override
    public void stopped(Tree tree, TickException fault) {
      System.out.println("reset");
      tree.reset();
    }
  }

  static final class Stuck {
    public static void main(String[] args) {
      Tree.of(parallel(new Program().drive.hold(), waitUntil(condition("sensor", Stuck::hang))))
          .tick();
    }

    private static boolean hang() {
      ChildJvm.askForSigterm();
      while (true) {
        Thread.interrupted();
        LockSupport.park();
      }
    }
  }

  static final class Recorded {
    public static void main(String[] args) throws IOException, InterruptedException {
      Tree.builder(new Program().drive.hold())
          .listener(Recorder.toFile(Path.of(args[0])))
          .build()
          .tick();
      ChildJvm.awaitSigterm();
    }
  }
}
