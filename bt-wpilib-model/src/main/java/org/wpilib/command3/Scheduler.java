package org.wpilib.command3;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Models the rules of commands v3. What a command schedules is its child: it starts at once, runs
 * before its parent in later loops, may use its ancestors' mechanisms, and ends with its parent.
 * Cancelling the command that is executing never returns.
 */
public final class Scheduler {
  /** Is there for the signature of {@link #schedule}. */
  public interface ScheduleResult {}

  private static final ScheduleResult RESULT = new ScheduleResult() {};

  private final Map<Command, Coroutine> running = new LinkedHashMap<>();
  private final List<Command> queued = new ArrayList<>();
  private final Deque<Coroutine> executing = new ArrayDeque<>();
  private final List<Command> defaults = new ArrayList<>();
  private final List<Consumer<? super SchedulerEvent>> listeners = new ArrayList<>();

  private Scheduler() {}

  public static Scheduler createIndependentScheduler() {
    return new Scheduler();
  }

  public void setDefaultCommand(Mechanism mechanism, Command command) {
    defaults.add(command);
  }

  public void addEventListener(Consumer<? super SchedulerEvent> listener) {
    listeners.add(listener);
  }

  public Command currentCommand() {
    return executing.isEmpty() ? null : executing.peek().command;
  }

  public boolean isRunning(Command command) {
    return running.containsKey(command);
  }

  public boolean isScheduledOrRunning(Command command) {
    return isRunning(command) || queued.contains(command);
  }

  public ScheduleResult schedule(Command command) {
    if (!isScheduledOrRunning(command)
        && rivalsOf(command).stream().allMatch(rival -> rival.priority() <= command.priority())) {
      if (executing.isEmpty()) {
        queued.add(command);
      } else {
        step(admit(command));
      }
    }
    return RESULT;
  }

  public void cancel(Command command) {
    if (command.equals(currentCommand())) {
      executing.element().cancelsItself = true;
      executing.element().yield();
    }
    queued.remove(command);
    if (running.remove(command) != null) {
      command.onCancel();
      tell(new SchedulerEvent.Canceled(command));
    }
    cancelChildrenOf(command);
  }

  /** Like the real one, this throws if a command's {@code onCancel} cancels or forks another. */
  public void cancelAll() {
    queued.clear();
    for (var each = running.keySet().iterator(); each.hasNext(); ) {
      Command command = each.next();
      each.remove();
      command.onCancel();
      tell(new SchedulerEvent.Canceled(command));
    }
  }

  /** Does one loop. */
  public void run() {
    for (Command command : defaults) {
      if (rivalsOf(command).isEmpty() && queued.stream().noneMatch(q -> clash(q, command))) {
        schedule(command);
      }
    }
    while (!queued.isEmpty()) {
      admit(queued.remove(0));
    }
    List<Coroutine> turns = new ArrayList<>(running.values());
    Collections.reverse(turns);
    turns.stream().filter(turn -> running.containsValue(turn)).forEach(this::step);
  }

  private Coroutine admit(Command command) {
    rivalsOf(command).forEach(rival -> cancel(branchOf(rival)));
    Coroutine coroutine = new Coroutine(this, command, currentCommand());
    running.put(command, coroutine);
    return coroutine;
  }

  private void step(Coroutine coroutine) {
    executing.push(coroutine);
    coroutine.resume();
    executing.pop();
    Command command = coroutine.command;
    if (coroutine.cancelsItself) {
      cancel(command);
    } else if (coroutine.thrown != null) {
      running.remove(command);
      tell(new SchedulerEvent.CompletedWithError(command));
      cancelChildrenOf(command);
      throw coroutine.thrown;
    } else if (coroutine.done) {
      running.remove(command);
      tell(new SchedulerEvent.Completed(command));
      cancelChildrenOf(command);
    }
  }

  private void cancelChildrenOf(Command parent) {
    for (Coroutine child : List.copyOf(running.values())) {
      if (parent.equals(child.parent)) {
        cancel(child.command);
      }
    }
  }

  private List<Command> rivalsOf(Command command) {
    List<Command> rivals = new ArrayList<>(running.keySet());
    for (Command each = currentCommand(); each != null; each = parentOf(each)) {
      rivals.remove(each);
    }
    rivals.removeIf(other -> !clash(other, command));
    return rivals;
  }

  /** A command that loses a mechanism takes its ancestors with it, short of the one executing. */
  private Command branchOf(Command command) {
    Command parent = parentOf(command);
    return parent == null || parent.equals(currentCommand()) ? command : branchOf(parent);
  }

  private Command parentOf(Command command) {
    return isRunning(command) ? running.get(command).parent : null;
  }

  private static boolean clash(Command one, Command other) {
    return !Collections.disjoint(one.requirements(), other.requirements());
  }

  private void tell(SchedulerEvent event) {
    listeners.forEach(listener -> listener.accept(event));
  }
}
