package dev.espalier.stops;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Hardware that goes on with the last command that it heard. */
final class Motor {
  static final String GO = "go";
  static final String STOP = "stop";

  final Signal started = new Signal("the motor was started");
  final Signal stopped = new Signal("the motor was stopped");
  private final List<String> commands = new ArrayList<>();
  private final Consumer<String> echo;

  Motor() {
    this(command -> {});
  }

  Motor(Consumer<String> echo) {
    this.echo = echo;
  }

  void go() {
    hear(GO);
    started.give();
  }

  void stop() {
    hear(STOP);
    stopped.give();
  }

  /** Gives what it has heard, without repeats of the command that was already in force. */
  synchronized List<String> commands() {
    return List.copyOf(commands);
  }

  synchronized boolean isStill() {
    return isUnder(STOP);
  }

  synchronized void awaitStill() throws InterruptedException {
    long end = System.nanoTime() + SECONDS.toNanos(Signal.PATIENCE_SECONDS);
    while (!isStill()) {
      long left = end - System.nanoTime();
      if (left <= 0) {
        throw new AssertionError("the motor was left running: " + commands);
      }
      NANOSECONDS.timedWait(this, left);
    }
  }

  private synchronized void hear(String command) {
    if (!isUnder(command)) {
      commands.add(command);
      echo.accept(command);
      notifyAll();
    }
  }

  private boolean isUnder(String command) {
    return !commands.isEmpty() && commands.get(commands.size() - 1).equals(command);
  }
}
