package dev.espalier.internal.action;

import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.life.Log;
import dev.espalier.internal.life.Ownership;
import dev.espalier.internal.life.Waiting;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.StopHook;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Interrupts;
import dev.espalier.internal.state.Reserve;
import dev.espalier.spi.Call.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One call of a blocking method, on another thread. It holds its actuators until it returns. If
 * that is only after its stop hooks, it may have undone them, so they run again.
 */
public final class Worker<R> implements Job, Straggler.Call, Runnable {

  /** When a halt interrupts the call. */
  private enum Interrupt {
    BEFORE_HOOKS,
    /** An interrupt closes an NIO channel, which the hooks may need. */
    AFTER_HOOKS,
    NEVER
  }

  /** Ample for a call that heeds its interrupt, and one period of a usual robot loop. */
  private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  static {
    Preload.classes(
        Interrupt.class, RepeatOuter.class, RepeatOwn.class, Holders.class, Waiting.class);
    Failures.preloadForBackground();
    var unused = new Notes().workers.iterator();
  }

  private final Run run;
  private final int id;
  private final Plan plan;
  private final Object target;
  private final boolean drives;
  private final Interrupt interrupt;
  private final Task<R> call;
  private final Finisher<R> finisher;
  private volatile @Nullable Outcome<R> outcome;
  private @Nullable Thread ownThread;
  private @Nullable Thread calling;

  /** The thread of the call, until its repeated hooks are over too. */
  private volatile @Nullable Thread working;

  private boolean cancelled;
  private long haltedAt;

  /** Whether the call was still going when its hooks began. */
  private boolean late;

  /** Whether the call has outlasted its halt, and has yet to return and repeat its hooks. */
  private boolean straggling;

  /** The stop hooks to run again when it returns: its own, then those of the nodes around it. */
  private final List<Runnable> repeats = new ArrayList<>(0);

  /** Whether another action has taken the actuator, whose command a repeat would undo. */
  private boolean superseded;

  public Worker(Run run, int id, Failures failures, Task<R> call, Finisher<R> finisher) {
    this.run = run;
    this.id = id;
    this.plan = run.program.layout.sites[id].plan;
    this.target = targetOf(run, id);
    this.call = call;
    this.finisher = finisher;
    boolean guarded = false;
    for (Site above = run.program.layout.sites[id].parent; above != null; above = above.parent) {
      guarded |= above.plan.hasStopHook() || !above.plan.claims().isEmpty();
    }
    this.drives = !plan.claims().isEmpty() || (guarded && !plan.has(Trait.NO_ACTUATOR));
    if (plan.has(Trait.UNINTERRUPTED)) {
      interrupt = Interrupt.NEVER;
    } else {
      interrupt =
          failures.mayBeOfIo() && plan.hasStopHook()
              ? Interrupt.AFTER_HOOKS
              : Interrupt.BEFORE_HOOKS;
    }
  }

  /** Finds an earlier, halted call of this action's method that has yet to return. */
  @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
  static @Nullable Straggler stillCalling(Run run, int id) {
    if (run.notes().workers.isEmpty()) {
      return null;
    }
    String method = run.program.layout.sites[id].plan.kind().name();
    for (Straggler each : run.notes().workers) {
      if (each instanceof Worker<?> worker
          && worker.isStraggling()
          && worker.target == targetOf(run, id)
          && worker.plan.kind().name().equals(method)) {
        return worker;
      }
    }
    return null;
  }

  private static Object targetOf(Run run, int id) {
    return Subject.of(run, id).target().get(run);
  }

  @Override
  public int start(Run run) {
    List<Straggler.Call> workers = run.notes().workers;
    for (int i = workers.size() - 1; i >= 0; i--) {
      if (workers.get(i) instanceof Worker<?> worker && worker.isGone()) {
        workers.remove(i);
      }
    }
    workers.add(this);
    Executor executor = run.settings.executor();
    if (executor != null) {
      executor.execute(this);
    } else {
      ownThread = Waiting.daemon(this, "espalier-" + plan.name());
      ownThread.start();
    }
    // However quick the call, its result is an input of a later tick.
    return RUNNING;
  }

  /** Makes the call. */
  @Override
  public void run() {
    synchronized (this) {
      if (cancelled) {
        return;
      }
      calling = Thread.currentThread();
    }
    working = Thread.currentThread();
    R value = null;
    Throwable failure = null;
    try {
      value = call.call();
    } catch (Throwable thrown) {
      failure = thrown;
    }
    try {
      returned(value, failure);
    } finally {
      working = null;
      run.wake();
    }
  }

  private void returned(@Nullable R value, @Nullable Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      Reserve.lend();
    }
    synchronized (this) {
      calling = null;
      if (cancelled) {
        // Our interrupt must not reach the pool's next task.
        Thread.interrupted();
      } else if (failure != null && Ownership.isInside(run) && Interrupts.areBehind(failure)) {
        // The executor ran the call on the ticking thread, so the interrupt is the tick's.
        Thread.currentThread().interrupt();
      }
      outcome = new Outcome<>(value, failure);
      notifyAll();
      if (!straggling) {
        return;
      }
    }
    repeatAndLetGo();
  }

  /** Hooks may be added while the earlier ones run. */
  private void repeatAndLetGo() {
    while (true) {
      Runnable hook;
      synchronized (this) {
        if (repeats.isEmpty() || superseded) {
          repeats.clear();
          Holders.releaseFor(this, run);
          straggling = false;
          notifyAll();
          return;
        }
        hook = repeats.remove(0);
      }
      hook.run();
    }
  }

  /** Lists the halted calls below a node that may still give a command. */
  public static List<Worker<?>> stragglingBelow(Run run, int id) {
    Notes notes = run.notesIfAny();
    if (notes == null || notes.workers.isEmpty()) {
      return List.of();
    }
    List<Worker<?>> found = new ArrayList<>();
    for (Straggler each : notes.workers) {
      if (each instanceof Worker<?> worker
          && run.program.layout.sites[id].contains(worker.site())
          && worker.drives
          && worker.isStraggling()) {
        found.add(worker);
      }
    }
    return found;
  }

  /**
   * Has the hook of a node around this call, which has just run, run again once the call is over.
   */
  public void repeatAfterwards(StopHook hook) {
    Runnable again = new RepeatOuter(this, hook);
    synchronized (this) {
      if (straggling || superseded) {
        repeats.add(again);
        return;
      }
    }
    again.run();
  }

  /** Runs the hook of a node around the call once more. */
  private record RepeatOuter(Worker<?> worker, StopHook hook) implements Runnable {
    @Override
    public void run() {
      try {
        StopHook.run(hook, worker.run.copyOfValues());
      } catch (Fault fault) {
        Log.repeatFailed(worker.plan.name(), fault);
      }
    }
  }

  /** Runs the action's own hooks once more. */
  private record RepeatOwn(Stops stops, Run values) implements Runnable {
    @Override
    public void run() {
      stops.repeat(values);
    }
  }

  @Override
  public synchronized void keepActuatorsOf(int site) {
    if (straggling) {
      Holders.keepFor(this, run, site);
    }
  }

  @Override
  public int poll(Run run) throws Throwable {
    Outcome<R> ended = outcome;
    return ended == null ? RUNNING : ended.deliver(run, finisher, false);
  }

  @Override
  public synchronized void cancel(Run run) {
    cancelled = true;
    haltedAt = System.nanoTime();
    if (interrupt == Interrupt.BEFORE_HOOKS) {
      interruptAndWait();
    }
    late = calling != null;
  }

  @Override
  public void afterHooks(Run run, Stops stops) {
    synchronized (this) {
      if (!late) {
        return;
      }
      if (interrupt == Interrupt.AFTER_HOOKS) {
        interruptAndWait();
      }
    }
    // The action's slots may soon hold another action's values.
    Run values = plan.claims().isEmpty() ? null : run.copyOfValues();
    synchronized (this) {
      straggling = true;
      keepActuatorsOf(id);
      if (values != null) {
        repeats.add(new RepeatOwn(stops, values));
      }
      if (calling != null) {
        return;
      }
    }
    // Hooks around this action have yet to run, so they come after the call's last command.
    repeatAndLetGo();
  }

  /** A command that the call is just about to give must come before the last stop, not after. */
  private synchronized void interruptAndWait() {
    if (calling != null) {
      calling.interrupt();
      if (drives && !calling.equals(Thread.currentThread())) {
        long end = System.nanoTime() + GRACE_NANOS;
        for (boolean inTime = true; inTime && calling != null; ) {
          inTime = Waiting.once(this, end);
        }
      }
    }
  }

  @Override
  public synchronized void supersede(Run other, Site taker) {
    if (calling == null) {
      long end = System.nanoTime() + run.settings.stopLimit();
      for (boolean inTime = true; inTime && straggling; ) {
        inTime = Waiting.once(this, end);
      }
    }
    superseded = true;
  }

  /** A call that drives nothing may be slow to notice its interrupt, and that harms nothing. */
  @Override
  public synchronized boolean holdsOn() {
    if (straggling && drives && System.nanoTime() - haltedAt > run.settings.stopLimit()) {
      throw Fault.unexpected(new IllegalStateException(Waiting.overdue(site(), run)));
    }
    return straggling;
  }

  @Override
  public String describe() {
    return "the halted call of " + plan.name() + " to return";
  }

  @Override
  public Site site() {
    return run.program.layout.sites[id];
  }

  @Override
  public boolean isOnThisThread() {
    return Thread.currentThread().equals(working);
  }

  @Override
  public synchronized boolean holdsUpExit() {
    return straggling && !superseded && (!repeats.isEmpty() || (drives && calling == null));
  }

  @Override
  public synchronized boolean isStraggling() {
    return straggling;
  }

  private synchronized boolean isOver() {
    return !straggling && (outcome != null || (cancelled && calling == null));
  }

  private boolean isGone() {
    return isOver() && (ownThread == null || !ownThread.isAlive());
  }

  @Override
  public boolean await(long nanos) {
    long start = System.nanoTime();
    Waiting.on(this, nanos, this::isOver);
    Waiting.forEndOf(ownThread, nanos - (System.nanoTime() - start));
    return isOver();
  }
}
