package dev.espalier.engine;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SKIPPED;
import static dev.espalier.engine.Codes.STATUS_BITS;

import dev.espalier.ports.Frame;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * The state of one instance of a program, and what steps do with it.
 *
 * <p>A swarm has many thousands of these, so whatever a plain tree never needs is made on demand.
 */
public final class Run implements Frame {
  private static final long[] NO_NUMBERS = {};
  private static final Object[] NO_REFERENCES = {};
  private static final AtomicReferenceFieldUpdater<Run, @Nullable Mailbox> MAILBOX =
      AtomicReferenceFieldUpdater.newUpdater(Run.class, Mailbox.class, "mailbox");
  private static final byte TICKING = 1;
  private static final byte TIMED = 2;

  /** For {@link #cut}: the tick under way must start no further action. */
  static final byte CUT = 1;

  /** For {@link #cut}: nor may it run a hook, since another thread has halted the tree. */
  static final byte ABANDONED = 2;

  /**
   * What an instance takes from its surroundings.
   *
   * @param executor null to give each blocking call a new thread
   * @param stopLimit the nanoseconds that any wait for a stop may take
   */
  public record Settings(
      TimeSource clock, @Nullable Executor executor, long stopLimit, boolean haltOnExit) {}

  final Program program;
  final Settings settings;

  /** A status per site, then the actuators' holders, then flags. */
  final byte[] state;

  final long[] numbers;
  final @Nullable Object[] references;
  Observer observer = Observer.NONE;

  /** The thread that ticked last. */
  volatile @Nullable Thread ticker;

  /** Whether the mailbox has something that a tick must see to, before or after the tree. */
  volatile boolean attention;

  /** Whether actuators must be taken through {@link Holders}. It is never lowered. */
  volatile boolean sharesActuators;

  /**
   * Is zero, {@link #CUT} or {@link #ABANDONED}. It is not volatile, so that the JIT may read it
   * once for several quick actions; any call that can take long has it read again.
   */
  byte cut;

  boolean inStopHook;
  Users.@Nullable Presence presence;

  /** Is written only by the {@link #ticker}. */
  private byte phase;

  private boolean keptForExit;

  /** The result that a {@link Shortcut} has fetched ahead of its descent, or IDLE. */
  byte parked;

  /** The answer that a {@link Screen} has had from a guard ahead of its sequence, or IDLE. */
  byte screened;

  private long now;

  private volatile @Nullable Mailbox mailbox;

  public Run(Program program, Settings settings) {
    this.program = program;
    this.settings = settings;
    Slots slots = program.slots;
    state = new byte[slots.bytes];
    numbers = slots.numbers == 0 ? NO_NUMBERS : new long[slots.numbers];
    references = slots.references == 0 ? NO_REFERENCES : new Object[slots.references];
  }

  public void observeWith(Observer observer) {
    this.observer = observer;
  }

  /** Ticks the root. Throws only a {@link Fault}, once all is halted, or a refusal. */
  @SuppressWarnings("ReferenceEquality") // A thread is only itself.
  public int tick() {
    Thread me = Thread.currentThread();
    if (ticker != me || phase != 0) {
      Lifecycle.becomeTicker(this);
    }
    phase = TICKING;
    if (attention || me.isInterrupted()) {
      int held = Lifecycle.beforeTick(this);
      if (held != IDLE) {
        return held;
      }
    }
    int status;
    try {
      status = program.root.tick(this);
    } catch (Throwable thrown) {
      Reserve.lend();
      return Lifecycle.afterThrow(this, thrown);
    }
    keepForExit(status == RUNNING);
    phase = 0;
    return attention || me.isInterrupted() ? Lifecycle.afterTick(this, status) : status;
  }

  boolean isTicking() {
    return phase != 0;
  }

  void beginTick() {
    phase = TICKING;
  }

  void endTick() {
    phase = 0;
  }

  /** A tree that may have a hook due must reach the exit, even if the program has let go of it. */
  void keepForExit(boolean running) {
    if (running != keptForExit && presence != null) {
      keptForExit = running;
      presence.kept = running && program.layout.hasStopHooks && settings.haltOnExit() ? this : null;
    }
  }

  /**
   * Ends the tick, in place of starting an action, after a stop or an interrupt. What a custom
   * node's halt hook ticks is part of the stop.
   */
  public void mayStart() {
    if (cut != 0 || Thread.currentThread().isInterrupted()) {
      refuseUnlessInStopHook();
    }
  }

  private void refuseUnlessInStopHook() {
    // The hook that is under way when an abandoned tick wakes is another thread's.
    checkNotAbandoned();
    if (!inStopHook) {
      throw Fault.cutShort();
    }
  }

  /** Ends a tick that was stuck, if another thread has halted the tree in the meantime. */
  public void checkNotAbandoned() {
    if (cut == ABANDONED) {
      leaveAbandonedTick(Notes.NONE);
    }
  }

  /** Does the same where an action has just returned, and may have given a command. */
  public void checkNotAbandonedIn(int action) {
    if (cut == ABANDONED) {
      leaveAbandonedTick(action);
    }
  }

  private void leaveAbandonedTick(int action) {
    if (!Thread.currentThread().equals(mailbox().owner)) {
      notes().returnedLate = action;
      throw Fault.cutShort();
    }
  }

  /** Gives a run that never ticks, and whose ports give what this one's give now. */
  Run copyOfValues() {
    Run copy = new Run(program, settings);
    System.arraycopy(state, 0, copy.state, 0, state.length);
    System.arraycopy(numbers, 0, copy.numbers, 0, numbers.length);
    System.arraycopy(references, 0, copy.references, 0, references.length);
    return copy;
  }

  /** Reads the clock at most once per tick, and not at all in a tick that needs no time. */
  @Override
  public long nanoTime() {
    boolean inTick = phase != 0 && Thread.currentThread().equals(ticker);
    if (inTick && (phase & TIMED) != 0) {
      return now;
    }
    Mailbox mail = mailbox;
    long time = mail == null ? settings.clock().nanoTime() : mail.treeTime();
    if (inTick) {
      now = time;
      phase |= TIMED;
    }
    return time;
  }

  @Override
  public void wake() {
    // A paced loop has made the mailbox.
    Mailbox mail = mailbox;
    if (mail != null) {
      mail.wake();
    }
  }

  public boolean isRunning(int id) {
    return (state[id] & RUNNING) != 0;
  }

  /** Says whether a site's state is exactly this status with these flags. */
  public boolean is(int id, int stateBits) {
    return state[id] == stateBits;
  }

  /** Stores a FAILURE that has an exception behind it. */
  int fail(int id, Throwable cause) {
    notes().causes.put(id, cause);
    state[id] = FAILURE | Codes.CAUSED;
    return FAILURE;
  }

  /** Fails a node that a pause has halted, and that must not start again. */
  public int failAfterPause(int id) {
    return fail(id, new CutByPause());
  }

  /** Gives the status that a site last stored. */
  public int statusOf(int id) {
    return state[id] & STATUS_BITS;
  }

  /** Stores a site's status, and returns it. */
  public int settle(int id, int status) {
    state[id] = (byte) status;
    return status;
  }

  /** Says whether a parent is starting; if so, its children's old results are forgotten. */
  public boolean begin(int id) {
    if (isRunning(id)) {
      return false;
    }
    for (Site child : program.layout.sites[id].children) {
      state[child.id] = IDLE;
    }
    return true;
  }

  /** Makes a site that is not running IDLE. One that was skipped takes its children with it. */
  void forget(int id) {
    if (statusOf(id) == SKIPPED) {
      forgetChildren(id);
    }
    state[id] = IDLE;
  }

  public void forgetChildren(int id) {
    for (Site child : program.layout.sites[id].children) {
      forget(child.id);
    }
  }

  /** Halts a site and all below it, if it is running. */
  public void halt(int id) {
    if (isRunning(id)) {
      Halting.halt(this, program.layout.sites[id]);
    }
  }

  /** Leaves a site IDLE, whether it was running or had finished. */
  public void dismiss(int id) {
    if (isRunning(id)) {
      halt(id);
    } else {
      forget(id);
    }
  }

  /** Stores a parent's status and returns it. Unless it is RUNNING, halts its children first. */
  public int conclude(int id, int status) {
    if (status != RUNNING) {
      for (Site child : program.layout.sites[id].children) {
        halt(child.id);
      }
    }
    return settle(id, status);
  }

  /** Halts all below a site, even what a tick that threw has left under a parent that is idle. */
  public void haltAllBelow(int id) {
    Halting.haltAllBelow(this, program.layout.sites[id]);
  }

  public boolean allChildrenSkipped(int id) {
    for (Site child : program.layout.sites[id].children) {
      if (statusOf(child.id) != SKIPPED) {
        return false;
      }
    }
    return true;
  }

  public boolean flag(int slot) {
    return state[slot] != 0;
  }

  public void setFlag(int slot, boolean value) {
    state[slot] = (byte) (value ? 1 : 0);
  }

  public long number(int slot) {
    return numbers[slot];
  }

  public void setNumber(int slot, long value) {
    numbers[slot] = value;
  }

  Notes notes() {
    return mailbox().notes;
  }

  @Nullable Notes notesIfAny() {
    Mailbox mail = mailbox;
    return mail == null ? null : mail.notes;
  }

  /** Gives the one part of a run that any thread may use. */
  public Mailbox mailbox() {
    Mailbox mail = mailbox;
    while (mail == null) {
      MAILBOX.compareAndSet(this, null, new Mailbox(this));
      mail = mailbox;
    }
    return mail;
  }

  @Nullable Mailbox mailboxIfAny() {
    return mailbox;
  }
}
