package dev.espalier.android.checks;

import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;

import com.qualcomm.robotcore.eventloop.opmode.LinearOpMode;
import com.qualcomm.robotcore.eventloop.opmode.OpMode;
import com.qualcomm.robotcore.eventloop.opmode.OpModeManagerImpl.ForceStopException;
import com.qualcomm.robotcore.hardware.Gamepad;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.android.rig.DriverStation;
import dev.espalier.android.rig.FakeRobot;
import dev.espalier.annotations.Action;
import dev.espalier.debug.Recording;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.firstinspires.ftc.teamcode.Drive;
import org.firstinspires.ftc.teamcode.DriveNodes;
import org.firstinspires.ftc.teamcode.ScoreAuto;
import org.firstinspires.ftc.teamcode.ScoreTeleOp;

/** Runs the OpModes of the FTC page to their end, and presses STOP at each call of a device. */
public final class OpModeCheck {
  private static final long SDK_LIMIT_MILLIS = 900;

  private static long slowestStop;
  private static int stops;
  private static int stopsWhileMoving;

  private OpModeCheck() {}

  public static void main(String[] args) throws Exception {
    int autoCalls = theAutonomousScoresExplainsAndRecords();
    int teleOpCalls = theTeleOpFollowsTheSticksAndScores();
    stopAnywhere(ScoreAuto::new, autoCalls);
    stopAnywhere(ScoreTeleOp::new, Math.min(teleOpCalls, 60));
    terminateOpModeNowReachesTheSdkAfterTheHalt();
    aSlowStopAndADeafCallDoNotHoldUpTheEnd();
    Expect.that(stopsWhileMoving > stops / 2, "most STOPs came while a motor ran");
    System.out.printf(
        "%d STOPs, %d with a motor running; the slowest took %d ms%n",
        stops, stopsWhileMoving, slowestStop);
  }

  private static int theAutonomousScoresExplainsAndRecords() throws IOException {
    FakeRobot robot = new FakeRobot();
    ScoreAuto auto = new ScoreAuto();
    DriverStation station = new DriverStation(auto, robot);
    station.start();
    station.await("the end of the routine", station::hasFinished);
    expectRest(station, robot, station.stop());

    Expect.that(robot.position("left") >= 500 && robot.position("claw") == 1, "it scored");
    Expect.contains(station.telemetry(), "forwardTo(position=500)  RUNNING  (ScoreAuto.java:");
    try (Recording recording = auto.recorder.recording()) {
      Expect.equal(recording.at(recording.lastTick()).nodes().get(0).status(), Status.SUCCESS);
    }
    return robot.calls();
  }

  private static int theTeleOpFollowsTheSticksAndScores() {
    FakeRobot robot = new FakeRobot();
    DriverStation station = new DriverStation(new ScoreTeleOp(), robot);
    station.hold(driving());
    station.start();
    station.await("the claw", () -> robot.position("claw") == 1);
    station.await("the lift", () -> robot.position("lift") <= 0);

    Expect.equal(robot.power("left") + " " + robot.power("right"), "0.75 0.25");
    expectRest(station, robot, station.stop());
    Expect.contains(station.telemetry(), "(ScoreTeleOp.java:");
    return robot.calls();
  }

  private static Gamepad driving() {
    Gamepad gamepad = new Gamepad();
    gamepad.left_stick_y = -0.5f;
    gamepad.right_stick_x = 0.25f;
    gamepad.a = true;
    return gamepad;
  }

  private static void stopAnywhere(Supplier<OpMode> opMode, int calls) throws Exception {
    FakeRobot waiting = new FakeRobot();
    DriverStation unstarted = new DriverStation(opMode.get(), waiting);
    expectRest(unstarted, waiting, unstarted.stop());
    Expect.equal(waiting.calls(), 0);
    for (int call = 1; call <= calls; call++) {
      stopAt(opMode.get(), call, true);
      stopAt(opMode.get(), call, false);
    }
  }

  /** Presses STOP during a call of a device, or just after it, which is mostly between ticks. */
  private static void stopAt(OpMode opMode, int moment, boolean during) throws Exception {
    FakeRobot robot = new FakeRobot();
    DriverStation station = new DriverStation(opMode, robot);
    CompletableFuture<Boolean> moving = new CompletableFuture<>();
    robot.beforeCall(
        call -> {
          if (call == moment) {
            moving.complete(!robot.isStill());
            station.await("STOP", () -> !during || station.isStopRequested());
          }
        });
    station.hold(driving());
    station.start();
    station.await("call " + moment, moving::isDone);
    expectRest(station, robot, station.stop());
    stops++;
    stopsWhileMoving += moving.get() ? 1 : 0;
  }

  private static void expectRest(DriverStation station, FakeRobot robot, long millis) {
    if (station.thrown() != null) {
      throw new AssertionError("the OpMode threw", station.thrown());
    }
    Expect.that(robot.isStill(), "every motor is at zero");
    Expect.that(millis < SDK_LIMIT_MILLIS, "a stop of " + millis + " ms is soon enough");
    slowestStop = Math.max(slowestStop, millis);
  }

  /** Gives up from a node that takes any other exception for a FAILURE. */
  static final class Quitter extends LinearOpMode {
    boolean wentOn;

    @Action(failOn = RuntimeException.class)
    void quit() {
      terminateOpModeNow();
    }

    @Action
    void goOn() {
      wentOn = true;
    }

    @Override
    public void runOpMode() {
      OpModeCheck_QuitterNodes my = OpModeCheck_QuitterNodes.of(this);
      DriveNodes drive = DriveNodes.of(new Drive(hardwareMap));
      waitForStart();
      Tree.of(parallel(drive.steer(1, 0), fallback(my.quit(), my.goOn())))
          .run(Duration.ofMillis(20), this::opModeIsActive);
    }
  }

  private static void terminateOpModeNowReachesTheSdkAfterTheHalt() {
    FakeRobot robot = new FakeRobot();
    Quitter quitter = new Quitter();
    DriverStation station = new DriverStation(quitter, robot);
    station.start();
    station.await("the end", station::hasFinished);
    station.stop();

    Expect.equal(station.thrown().getClass(), ForceStopException.class);
    Expect.that(robot.calls() > 0 && robot.isStill() && !quitter.wentOn, "it drove and halted");
  }

  /** Has an action that never comes to rest, and a blocking one that ignores its interrupt. */
  static final class Dawdler extends LinearOpMode {
    final Semaphore called = new Semaphore(0);
    final Semaphore released = new Semaphore(0);

    @Action(until = "never", onHalt = "cancel", stopped = "never")
    void coast() {}

    @Action(blocking = true)
    void listen() {
      called.release();
      released.acquireUninterruptibly();
    }

    void cancel() {}

    boolean never() {
      return false;
    }

    @Override
    public void runOpMode() {
      OpModeCheck_DawdlerNodes my = OpModeCheck_DawdlerNodes.of(this);
      DriveNodes drive = DriveNodes.of(new Drive(hardwareMap));
      try (Tree tree = Tree.of(parallel(drive.steer(1, 0), my.coast(), my.listen()))) {
        waitForStart();
        tree.run(Duration.ofMillis(20), this::opModeIsActive);
      }
    }
  }

  private static void aSlowStopAndADeafCallDoNotHoldUpTheEnd() {
    FakeRobot robot = new FakeRobot();
    Dawdler dawdler = new Dawdler();
    DriverStation station = new DriverStation(dawdler, robot);
    station.start();
    station.await("the blocking call", () -> dawdler.called.availablePermits() > 0);
    expectRest(station, robot, station.stop());
    dawdler.released.release();
  }
}
