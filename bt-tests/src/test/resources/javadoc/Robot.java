import dev.espalier.*;
import dev.espalier.annotations.*;
import dev.espalier.debug.*;
import dev.espalier.spi.Setup;
import dev.espalier.verify.*;
import dev.espalier.xml.*;
import java.nio.file.Path;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.BooleanSupplier;

/** All that the examples in the API's Javadoc may use. They are compiled, and never run. */
abstract class Robot {
  static final Pose DOCK = new Pose(0, 0);
  static final Pose TABLE = new Pose(2, 1);
  static final Pose SHELF = new Pose(4, 3);

  static final Key<Pose> GOAL = Key.of("goal", Pose.class);
  static final Key<Pose> CUP = Key.of("cup", Pose.class);
  static final Key<List<Pose>> ROUTE = new Key<List<Pose>>("route") {};
  static final Key<Integer> COUNT = Key.of("count", Integer.class);
  static final Key<Double> NEED = Key.of("need", Double.class);
  static final Key<Duration> TIME = Key.of("time", Duration.class);
  static final Key<Mode> MODE = Key.of("mode", Mode.class);
  static final Inbox<Pose> ORDERS = Inbox.of("orders", Pose.class);

  ArmNodes arm;
  BatteryNodes battery;
  ButtonNodes button;
  CameraNodes camera;
  DriveNodes drive;
  LampNodes lamp;
  LogNodes log;

  Follower follower;
  Motor motor;
  Sensor sensor;
  Telemetry telemetry;

  Node root;
  TreeDefinition definition;
  Tree tree;
  Setup setup;
  Path file;
  Recording recording;
  NodeRegistry registry;
  Explorer explorer;
  Verdict verdict;

  // What the examples of annotations name as hooks.
  public boolean atGoal() { return true; }
  public boolean isStill() { return true; }
  public void releaseBrake() {}
  public void stop() {}

  boolean opModeIsActive() { return true; }
}

record Pose(double x, double y) {}

enum Mode { FETCH, CHARGE, REST }

class Blocked extends Exception {}

class Arm {
  @Action public boolean pick(Pose where) { return true; }
  @Action(onHalt = "stop") public CompletableFuture<Boolean> raise() { return new CompletableFuture<>(); }
  @Action(onHalt = "stop") public Future<Boolean> drop() { return new CompletableFuture<>(); }
  @Action(until = "isStowed") public Activity stow() { return () -> Status.RUNNING; }
  @Condition public boolean isHolding() { return true; }
  @Condition public boolean isStowed() { return true; }
  public void stop() {}
}

class Battery {
  @Action(blocking = true) public boolean charge() { return true; }
  @Condition public boolean isLow() { return false; }
  @Condition public boolean isFull() { return true; }
}

class Button {
  @Condition public BooleanSupplier isPressed() { return () -> false; }
}

class Camera {
  @Action public Optional<Pose> findCup() { return Optional.empty(); }
  @Action public List<Pose> findCups() { return List.of(); }
  @Condition public boolean seesCup() { return false; }
}

class Drive {
  @Action(until = "atGoal", onEnd = "stop")
  public void moveTo(Pose goal, @Default("0.5") double speed) throws Blocked {}
  @Action(until = "atGoal", onEnd = "stop") public void backUp() {}
  @Action(everyTick = true, onEnd = "stop") public void explore() {}
  @Action(everyTick = true, onEnd = "stop") public void follow(Pose target) {}
  @Condition public boolean atGoal() { return true; }
  public void stop() {}
}

class Lamp {
  @Action public Status blink() { return Status.SUCCESS; }
  @Action public void toggle() {}
}

class Log {
  @Action public void report(Exception why) {}
}

class Intake {
  @Action public edu.wpi.first.wpilibj2.command.Command spin() { return null; }
}

class Flag {
  @Action public org.wpilib.command3.Command wave() { return null; }
}

@TreeFile(value = "patrol.xml", nodes = Drive.class)
interface Errand {}

interface Follower {
  void start(Pose goal);
  void start(Pose goal, double speed);
  void awaitEnd();
}

interface Motor {
  void set(double power);
  void stop();
  double position();
  boolean isStill();
}

interface Sensor {
  double distance();
  double darkness();
  boolean isTouching();
  boolean calibrate();
  void onTouch(Runnable reaction);
}

interface Telemetry {
  void addData(String name, Object value);
  boolean update();
}
