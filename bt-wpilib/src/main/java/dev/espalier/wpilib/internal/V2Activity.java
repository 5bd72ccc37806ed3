package dev.espalier.wpilib.internal;

import dev.espalier.Status;
import dev.espalier.spi.CommandNode;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of a v2 command in a tree. If it needs a subsystem that the tree does not hold, a
 * placeholder is scheduled for that, and the command starts and is interrupted along with it.
 *
 * @param <C> the type of commands
 * @param <S> the type of subsystems
 */
public final class V2Activity<C, S> implements CommandNode.Execution, V2Api.Lease {
  /** A request is answered as the loop ends, and a repeating composition ticks twice in a loop. */
  private static final int TICKS_TO_ANSWER = 2;

  private enum Phase {
    WAITING,
    RUNNING,
    OVER
  }

  private final V2Api<C, S> api;
  private final C command;
  private Phase phase = Phase.WAITING;
  private @Nullable C placeholder;
  private int ticksWaited;
  private boolean executed;

  public V2Activity(V2Api<C, S> api, C command) {
    this.api = api;
    this.command = Objects.requireNonNull(command, "the action gave null instead of a Command");
  }

  @Override
  public Collection<?> uses() {
    return Routine.actuatorsFor(api.requirements(command));
  }

  @Override
  public Status onStart() {
    V2Host<?> host = Routine.host(V2Host.class, api.name(command));
    Set<S> missing = new HashSet<>();
    for (S subsystem : api.requirements(command)) {
      C holder = api.requiring(subsystem);
      if (holder == null || !host.has(subsystem, holder)) {
        missing.add(subsystem);
      }
    }
    if (missing.isEmpty()) {
      granted();
    } else {
      placeholder = api.placeholder(command, missing, this);
      api.schedule(placeholder);
    }
    return phase == Phase.RUNNING && host.handovers.takeStep() ? onRunning() : Status.RUNNING;
  }

  @Override
  public Status onRunning() {
    if (phase == Phase.RUNNING) {
      executed = true;
      if (!api.step(command)) {
        return Status.RUNNING;
      }
      end(false);
      return Status.SUCCESS;
    }
    if (phase == Phase.WAITING && ++ticksWaited < TICKS_TO_ANSWER) {
      return Status.RUNNING;
    }
    end(true);
    return Status.FAILURE;
  }

  @Override
  public boolean hasExecuted() {
    return executed;
  }

  @Override
  public void onHalt() {
    end(true);
  }

  @Override
  public void granted() {
    if (phase == Phase.WAITING) {
      phase = Phase.RUNNING;
      api.initialize(command);
    }
  }

  @Override
  public void revoked() {
    placeholder = null;
    end(true);
  }

  @Override
  public boolean isWanted() {
    return phase != Phase.OVER;
  }

  private void end(boolean interrupted) {
    boolean started = phase == Phase.RUNNING;
    phase = Phase.OVER;
    try {
      if (started) {
        api.end(command, interrupted);
      }
    } finally {
      if (placeholder != null) {
        api.cancel(placeholder);
        placeholder = null;
      }
    }
  }
}
