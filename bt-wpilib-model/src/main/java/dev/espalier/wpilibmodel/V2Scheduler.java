package dev.espalier.wpilibmodel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rules of commands v2, for both releases: one holder for each subsystem, default commands,
 * disabling, and requests from a running command that wait for the end of the loop.
 */
public abstract class V2Scheduler<C extends V2Command<S>, S> {
  private final List<C> running = new ArrayList<>();
  private final Map<S, C> defaults = new LinkedHashMap<>();
  private final Set<C> composed = new HashSet<>();
  private final List<C> toStart = new ArrayList<>();
  private final List<C> toCancel = new ArrayList<>();
  private boolean stepping;

  protected V2Scheduler() {}

  protected final void start(C command) {
    if (stepping) {
      toStart.add(command);
      return;
    }
    List<C> rivals =
        running.stream()
            .filter(
                other -> !Collections.disjoint(other.getRequirements(), command.getRequirements()))
            .toList();
    if (!running.contains(command)
        && mayRun(command)
        && rivals.stream().allMatch(V2Command::givesWay)) {
      rivals.forEach(this::stop);
      running.add(command);
      command.initialize();
    }
  }

  protected final void stop(C command) {
    if (stepping) {
      toCancel.add(command);
    } else if (running.remove(command)) {
      command.end(true);
    }
  }

  protected final C holderOf(S subsystem) {
    return running.stream()
        .filter(command -> command.getRequirements().contains(subsystem))
        .findFirst()
        .orElse(null);
  }

  protected final Set<C> composed() {
    return composed;
  }

  public final void setDefaultCommand(S subsystem, C command) {
    defaults.put(subsystem, command);
  }

  /** Does one loop. */
  public final void run() {
    stepping = true;
    for (C command : List.copyOf(running)) {
      if (!mayRun(command)) {
        stop(command);
        continue;
      }
      command.execute();
      if (command.isFinished()) {
        command.end(false);
        running.remove(command);
      }
    }
    stepping = false;
    toStart.forEach(this::start);
    toStart.clear();
    toCancel.forEach(this::stop);
    toCancel.clear();
    defaults.forEach(
        (subsystem, command) -> {
          if (holderOf(subsystem) == null) {
            start(command);
          }
        });
  }

  /** Ends all commands and forgets the defaults, between tests. */
  public final void clear() {
    stepping = false;
    List.copyOf(running).forEach(this::stop);
    defaults.clear();
    toStart.clear();
    toCancel.clear();
  }

  private boolean mayRun(C command) {
    return !Match.disabled || command.runsWhenDisabled();
  }
}
