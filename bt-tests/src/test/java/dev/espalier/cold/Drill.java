package dev.espalier.cold;

import dev.espalier.Inbox;
import dev.espalier.Key;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeClock;
import dev.espalier.debug.ChangeLogger;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Statistics;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Puts one subject through all that can happen to it, and prints a line as each stage begins. */
final class Drill implements TreeClock, BooleanSupplier {
  static final String BUILD = "building";
  static final String LATER_TICKS = "the first tick is over";
  static final String END = "halts: ";
  private static final int TICKS = 1500;

  private final Rover rover = new Rover();
  private long now;
  private int ticks;

  /** Takes the subject's name, and what else to do: a listener's name, {@code run} or nothing. */
  public static void main(String[] args) {
    new Drill().perform(args[0], args[1]);
  }

  private void perform(String subject, String extra) {
    // What the drill itself uses is not the library's to load.
    Duration period = Duration.ofMillis(20);
    LockSupport.parkNanos(1);
    while (rover.onRunning() != null && ticks++ < 50) {
      rover.update();
    }
    ticks = 0;
    rover.alarm = true;

    System.out.println(BUILD);
    Tree tree = builder(subject, extra).build();
    Inbox<Integer> inbox = subject.equals("inbox") ? Subjects.inbox() : null;
    Key<Integer> news = subject.equals("keys") ? Key.of("count", Integer.class) : null;
    if (extra.equals("run")) {
      tree.run(period, this);
    } else {
      tree.tick();
    }

    System.out.println(LATER_TICKS);
    while (ticks < TICKS) {
      if (extra.equals("run")) {
        tree.run(period, this);
        continue;
      }
      getAsBoolean();
      disturb(tree);
      if (inbox != null && rover.coin()) {
        tree.send(inbox, 1);
      } else if (news != null && rover.below(20) == 0) {
        tree.post(news, 1);
      }
      tree.tick();
      Thread.interrupted();
      if (subject.equals("blocking")) {
        LockSupport.parkNanos(50_000);
      }
    }
    System.out.print(END);
    System.out.println(rover.halts);
  }

  private TreeBuilder builder(String subject, String extra) {
    TreeBuilder builder = Tree.builder(Subjects.guarded(subject, rover)).clock(this);
    if (extra.equals("recorder")) {
      builder.listener(Recorder.inMemory(1 << 14));
    } else if (extra.equals("logger")) {
      builder.listener(ChangeLogger.to(line -> {}).withKeys());
    } else if (extra.equals("statistics")) {
      builder.listener(new Statistics());
    }
    return builder;
  }

  private void disturb(Tree tree) {
    switch (rover.below(200)) {
      case 0 -> tree.halt();
      case 1 -> tree.reset();
      case 2 -> Thread.currentThread().interrupt();
      case 3 -> {
        tree.pause();
        tree.tick();
        tree.resume();
      }
      case 4 -> {
        tree.requestStop();
        tree.tick();
        tree.rearm();
      }
      case 5 -> tree.settle();
      default -> {}
    }
  }

  /** Moves the world on, but not before the first tick. Now and then it ends a {@code run}. */
  @Override
  public boolean getAsBoolean() {
    if (ticks++ == 0) {
      return true;
    }
    rover.update();
    now += rover.below(30) * 1_000_000L;
    return rover.below(20) != 0;
  }

  @Override
  public long nanoTime() {
    return now;
  }

  @Override
  public void idle(long nanos) {
    now += nanos;
  }
}
