package dev.espalier.benchmarks.workload;

import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;

/**
 * The robot that every contestant drives: 28 small methods that fold each call into a checksum, so
 * that none can be left out or reordered unnoticed.
 */
public final class SimulatedRobot {
  private static final int FIRST_TICK = 100;

  private int time;
  private int world;
  private int zone;
  private int ticksLeft;
  private int firstTickMark;
  private long calls;
  private long halts;

  public SimulatedRobot(int startTime) {
    time = startTime;
  }

  public void update() {
    world = World.at(++time);
    zone = (world >> 8) & 127;
  }

  public void restart() {
    time = 0;
    calls = 0;
    halts = 0;
  }

  public long checksum() {
    return calls * 31 + halts;
  }

  public long checksumAfter(int ticks, Runnable tree) {
    for (int i = 0; i < ticks; i++) {
      update();
      tree.run();
    }
    return checksum();
  }

  private void note(long call) {
    calls = calls * 31 + call;
  }

  private boolean flag(int id) {
    note(id);
    return (world & 1 << (id - 1)) != 0;
  }

  private boolean inZone(int id, int wanted) {
    note(id);
    return zone == wanted;
  }

  public void begin(int ticks) {
    ticksLeft = ticks;
    firstTickMark = FIRST_TICK;
  }

  private Status work(int id) {
    note(id + firstTickMark);
    firstTickMark = 0;
    return --ticksLeft > 0 ? Status.RUNNING : Status.SUCCESS;
  }

  public void halted(int id) {
    halts += (long) id * time;
  }

  @Condition
  public boolean estop() {
    return flag(1);
  }

  @Condition
  public boolean obstacle() {
    return flag(2);
  }

  @Condition
  public boolean batteryOk() {
    return flag(3);
  }

  @Condition
  public boolean localized() {
    return flag(4);
  }

  @Condition
  public boolean doorOpen() {
    return flag(5);
  }

  @Condition
  public boolean holding() {
    return flag(6);
  }

  @Condition
  public boolean zoneA(int wanted) {
    return inZone(7, wanted);
  }

  @Condition
  public boolean zoneB(int wanted) {
    return inZone(8, wanted);
  }

  @Condition
  public boolean zoneC(int wanted) {
    return inZone(9, wanted);
  }

  @Condition
  public boolean zoneD(int wanted) {
    return inZone(10, wanted);
  }

  @Action
  public void plan() {
    note(11);
  }

  @Action
  public void report() {
    note(12);
  }

  @Action(onStart = "begin", onHalt = "haltBrake")
  public Status brake(int ticks) {
    return work(13);
  }

  void haltBrake() {
    halted(13);
  }

  @Action(onStart = "begin", onHalt = "haltBackUp")
  public Status backUp(int ticks) {
    return work(14);
  }

  void haltBackUp() {
    halted(14);
  }

  @Action(onStart = "begin", onHalt = "haltSpin")
  public Status spin(int ticks) {
    return work(15);
  }

  void haltSpin() {
    halted(15);
  }

  @Action(onStart = "begin", onHalt = "haltDrive")
  public Status drive(int ticks) {
    return work(16);
  }

  void haltDrive() {
    halted(16);
  }

  @Action(onStart = "begin", onHalt = "haltDock")
  public Status dock(int ticks) {
    return work(17);
  }

  void haltDock() {
    halted(17);
  }

  @Action(onStart = "begin", onHalt = "haltCharge")
  public Status charge(int ticks) {
    return work(18);
  }

  void haltCharge() {
    halted(18);
  }

  @Action(onStart = "begin", onHalt = "haltOpenDoor")
  public Status openDoor(int ticks) {
    return work(19);
  }

  void haltOpenDoor() {
    halted(19);
  }

  @Action(onStart = "begin", onHalt = "haltPick")
  public Status pick(int ticks) {
    return work(20);
  }

  void haltPick() {
    halted(20);
  }

  @Action(onStart = "begin", onHalt = "haltPlace")
  public Status place(int ticks) {
    return work(21);
  }

  void haltPlace() {
    halted(21);
  }

  @Action
  public double sense() {
    note(22);
    return (world >> 16) * 0.125;
  }

  @Action
  public Waypoint locate() {
    note(23);
    return World.pose((world >> 16) & 15);
  }

  @Action
  public double scale(double value) {
    note(24);
    return value * 0.75;
  }

  @Action
  public double offset(double value) {
    note(25);
    return value + 1.5;
  }

  @Action
  public double clamp(double value) {
    note(26);
    return value > 1000 ? 1000 : value;
  }

  @Action
  public double blend(double value, Waypoint pose) {
    note(27);
    return value + pose.x();
  }

  @Action
  public void emit(double value, Waypoint pose) {
    note(28 + (long) (value * 1000) + pose.id());
  }
}
