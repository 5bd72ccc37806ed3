package dev.espalier.stops;

import java.util.ArrayList;
import java.util.List;

/** A program that exits with a robot in each situation. It prints what each motor hears. */
final class Fleet {
  private final Exit exit;
  private final Crew crew = new Crew();
  private final Signal ready = new Signal("every robot was in its situation");
  private final List<Signal> arrivals = new ArrayList<>();

  private Fleet(Exit exit) {
    this.exit = exit;
  }

  public static void main(String[] args) throws InterruptedException {
    new Fleet(Exit.valueOf(args[0])).run();
  }

  static String label(Situation situation) {
    return situation + ": ";
  }

  private void run() throws InterruptedException {
    exit.situations().forEach(this::launch);
    for (Signal arrival : arrivals) {
      arrival.await();
    }
    ready.give();
    switch (exit) {
      case SIGTERM -> ChildJvm.awaitSigterm();
      case SYSTEM_EXIT_FROM_ANOTHER_THREAD -> System.exit(0);
      case SYSTEM_EXIT_FROM_THE_TICKING_THREAD -> Signal.awaitInterrupt();
      case MAIN_RETURNS -> {}
    }
  }

  private void launch(Situation situation) {
    Motor motor = new Motor(command -> System.out.println(label(situation) + command));
    if (exit == Exit.SYSTEM_EXIT_FROM_THE_TICKING_THREAD) {
      Signal arrival = new Signal("a robot was about to exit");
      arrivals.add(arrival);
      crew.start(new Robot(situation, motor, crew, robot -> exitWithTheOthers(arrival))::loop);
      return;
    }
    Robot robot = new Robot(situation, motor, crew, arrived -> {});
    arrivals.add(robot.inSituation);
    if (situation.isEndedByTicker()) {
      robot.loop();
    } else {
      crew.start(() -> loopAndLinger(robot));
    }
  }

  private void exitWithTheOthers(Signal arrival) {
    arrival.give();
    ready.awaitDeafly();
    System.exit(0);
  }

  private static void loopAndLinger(Robot robot) {
    robot.loop();
    new Signal("the JVM had exited").awaitDeafly();
  }
}
