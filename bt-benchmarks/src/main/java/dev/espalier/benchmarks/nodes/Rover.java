package dev.espalier.benchmarks.nodes;

import dev.espalier.Status;
import dev.espalier.TreeClock;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Uses;

/** What these workloads drive. It folds each call into a checksum, and its clock counts ticks. */
public final class Rover implements TreeClock {
  /** Has no stack trace and is made once, so that the engine is timed and not the JVM. */
  static final class Blocked extends Exception {
    private static final long serialVersionUID = 1;

    private Blocked() {
      super("blocked", null, false, false);
    }
  }

  private final Blocked blocked = new Blocked();
  private long time;
  private long world;
  private int ticksLeft;
  private long stillAt;
  private long calls;

  /** Moves on to the next tick. The readings change every eight. */
  void update() {
    world = (++time >> 3) * 0x9e3779b97f4a7c15L;
    world = (world ^ world >>> 29) * 0xbf58476d1ce4e5b9L;
  }

  void restart() {
    time = 0;
    stillAt = 0;
    calls = 0;
  }

  long checksum() {
    return calls;
  }

  @Override
  public long nanoTime() {
    return time;
  }

  @Override
  public void idle(long nanos) {
    time += nanos;
  }

  private void note(long call) {
    calls = calls * 31 + call + time;
  }

  /** Gives one of three scores from 0 to 1. */
  double need(int which) {
    return (world >>> (32 + 8 * which) & 255) / 256.0;
  }

  /** Holds on a quarter of the ticks. */
  @Condition
  boolean isHit() {
    note(1);
    return world >>> 62 == 0;
  }

  @Action
  void signal(int code) {
    note(100 + code);
  }

  @Action
  void cross() throws Blocked {
    if (isHit()) {
      throw blocked;
    }
  }

  void begin(int ticks) {
    ticksLeft = ticks;
    note(ticks);
  }

  private Status work(int id) {
    note(id);
    return --ticksLeft > 0 ? Status.RUNNING : Status.SUCCESS;
  }

  @Action(onStart = "begin", onHalt = "stop")
  Status drive(int ticks) {
    return work(2);
  }

  /** Takes two ticks to come to rest. */
  @Action(onStart = "begin", onHalt = "stop", stopped = "isStill")
  Status roll(int ticks) {
    return work(3);
  }

  @Action(onStart = "begin")
  @Uses({})
  Status stow(int ticks) {
    return work(4);
  }

  void stop() {
    stillAt = time + 2;
    note(5);
  }

  boolean isStill() {
    return time >= stillAt;
  }
}
