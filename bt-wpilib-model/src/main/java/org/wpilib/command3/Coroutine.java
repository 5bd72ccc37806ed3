package org.wpilib.command3;

import java.util.concurrent.Semaphore;

/**
 * Models a coroutine with a thread that takes turns with its caller, as Java 17 has no other way.
 */
public final class Coroutine {
  final Command command;
  final Command parent;
  boolean done;
  boolean cancelsItself;
  RuntimeException thrown;
  private final Scheduler scheduler;
  private final Semaphore turn = new Semaphore(0);
  private final Semaphore back = new Semaphore(0);
  private boolean begun;

  Coroutine(Scheduler scheduler, Command command, Command parent) {
    this.scheduler = scheduler;
    this.command = command;
    this.parent = parent;
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  /** Waits for the next loop, which never comes for a command that is cancelled. */
  @SuppressWarnings("NamedLikeContextualKeyword") // WPILib names it so.
  public boolean yield() {
    back.release();
    turn.acquireUninterruptibly();
    return true;
  }

  void resume() {
    if (begun) {
      turn.release();
    } else {
      begun = true;
      Thread thread = new Thread(this::runBody, command.name());
      thread.setDaemon(true);
      thread.start();
    }
    back.acquireUninterruptibly();
  }

  private void runBody() {
    try {
      command.run(this);
    } catch (RuntimeException failure) {
      thrown = failure;
    } finally {
      done = true;
      back.release();
    }
  }
}
