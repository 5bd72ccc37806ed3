package dev.espalier.wpilib.command3;

import dev.espalier.TreeBuilder;
import dev.espalier.wpilib.internal.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.wpilib.command3.Command;
import org.wpilib.command3.Coroutine;
import org.wpilib.command3.Mechanism;
import org.wpilib.command3.Scheduler;
import org.wpilib.driverstation.RobotState;
import org.wpilib.system.RobotController;

/**
 * The child of a {@link TreeCommand} that ticks the tree, and is the parent of the tree's commands.
 *
 * <p>Cancelling the command that is executing never returns. If that happened within a tick or a
 * halt, the stop hooks would be lost, so all that is done here is there to keep it from happening.
 */
final class TickingCommand implements Command {
  final Routine routine;
  private final List<Command> toCancel = new ArrayList<>();
  private @Nullable Scheduler scheduler;
  private boolean cutShort;
  private boolean orphaned;

  TickingCommand(TreeBuilder builder) {
    routine = new Routine(builder, RobotController::getTime, this);
  }

  Scheduler scheduler() {
    return Objects.requireNonNull(scheduler);
  }

  /** Forks this from the tree's command, which gives the first tick. */
  void start(Scheduler running) {
    scheduler = running;
    cutShort = false;
    orphaned = false;
    toCancel.clear();
    routine.start();
    running.schedule(this);
  }

  boolean wasCutShort() {
    return cutShort;
  }

  @Override
  public void run(Coroutine coroutine) {
    while (routine.isRunning()) {
      while (!toCancel.isEmpty()) {
        scheduler().cancel(toCancel.remove(0));
      }
      // Unlike v2's, this scheduler goes on while the robot is disabled.
      if (RobotState.isDisabled()) {
        cutShort = true;
        routine.interrupt();
      }
      routine.step();
      if (routine.isRunning()) {
        coroutine.yield();
      }
    }
  }

  /** Cancels one of the tree's commands, or has that done as soon as it is safe. */
  void cancel(Command child) {
    // The scheduler cancels orphans itself, and may be going through its commands just now.
    if (orphaned) {
      return;
    }
    Command current = scheduler().currentCommand();
    if (current == null || equals(current)) {
      scheduler().cancel(child);
    } else {
      toCancel.add(child);
    }
  }

  /** Is told first when the tree's command is cancelled. The scheduler cancels this next. */
  void parentCancelled() {
    if (scheduler == null) {
      return;
    }
    onCancelOfEither();
    if (routine.isTicking() && equals(scheduler.currentCommand()) && !isInCancelAll()) {
      scheduler.schedule(new Canceller());
    }
  }

  @Override
  public void onCancel() {
    boolean alone = !orphaned;
    onCancelOfEither();
    if (alone && routine.isTicking() && !equals(scheduler().currentCommand()) && !isInCancelAll()) {
      closeInPlaceOfLostTick();
    }
  }

  private void onCancelOfEither() {
    cutShort = true;
    orphaned = true;
    routine.interrupt();
  }

  /**
   * Is for a node that cancelled {@code currentCommand()}, and so never returned. Only another
   * thread can take a tree from a tick, and it interrupts that tick's thread as it does.
   */
  private void closeInPlaceOfLostTick() {
    CompletableFuture.runAsync(routine.tree()::close).join();
    var unused = Thread.interrupted();
  }

  /** That method cancels the executing command and returns, and lets nothing be scheduled. */
  private static boolean isInCancelAll() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame ->
                        frame.getMethodName().equals("cancelAll")
                            && frame.getClassName().equals(Scheduler.class.getName())));
  }

  @Override
  public String name() {
    return routine.name() + " [tick]";
  }

  @Override
  public Set<Mechanism> requirements() {
    return Set.of();
  }

  /** Cancels the ticker while it is not the one executing, so that its tick can go on and end. */
  private final class Canceller implements Command {
    @Override
    public void run(Coroutine coroutine) {
      scheduler().cancel(TickingCommand.this);
    }

    @Override
    public String name() {
      return routine.name() + " [cancel]";
    }

    @Override
    public Set<Mechanism> requirements() {
      return Set.of();
    }
  }
}
