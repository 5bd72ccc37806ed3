package dev.espalier.wpilib.command3;

import dev.espalier.Activity;
import dev.espalier.Status;
import dev.espalier.wpilib.internal.Routine;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.wpilib.command3.Command;
import org.wpilib.command3.Scheduler;
import org.wpilib.command3.SchedulerEvent;

/**
 * One run of a v3 command in a tree, as a child of its {@link TickingCommand}. The scheduler runs
 * children first, so the tree sees a command end, and starts the next, in the same loop.
 */
final class ChildCommand implements Activity {
  /** Only an event tells completing from being cancelled, and a listener cannot be taken off. */
  private static final Map<Scheduler, IdentityHashMap<Command, ChildCommand>> WATCHED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Command command;
  private @Nullable TickingCommand ticker;
  private Status status = Status.RUNNING;

  ChildCommand(Command command) {
    this.command = Objects.requireNonNull(command, "the action gave null instead of a Command");
  }

  @Override
  public Collection<?> uses() {
    return Routine.actuatorsFor(command.requirements());
  }

  @Override
  public Status onStart() {
    ticker = Routine.host(TickingCommand.class, command.name());
    Scheduler scheduler = ticker.scheduler();
    IdentityHashMap<Command, ChildCommand> watched =
        WATCHED.computeIfAbsent(scheduler, ChildCommand::watch);
    watched.put(command, this);
    scheduler.schedule(command);
    if (status == Status.RUNNING && !scheduler.isScheduledOrRunning(command)) {
      // A command of higher priority has what it needs.
      watched.remove(command);
      status = Status.FAILURE;
    }
    return status;
  }

  @Override
  public Status onRunning() {
    return status;
  }

  @Override
  public void onHalt() {
    if (ticker != null && status == Status.RUNNING) {
      ticker.cancel(command);
    }
  }

  private static IdentityHashMap<Command, ChildCommand> watch(Scheduler scheduler) {
    IdentityHashMap<Command, ChildCommand> watched = new IdentityHashMap<>();
    scheduler.addEventListener(
        event -> {
          if (event instanceof SchedulerEvent.Completed completed) {
            end(watched.remove(completed.command()), Status.SUCCESS);
          } else if (event instanceof SchedulerEvent.Canceled cancelled) {
            end(watched.remove(cancelled.command()), Status.FAILURE);
          } else if (event instanceof SchedulerEvent.CompletedWithError failed) {
            end(watched.remove(failed.command()), Status.FAILURE);
          }
        });
    return watched;
  }

  private static void end(@Nullable ChildCommand child, Status status) {
    if (child != null) {
      child.status = status;
    }
  }
}
