package dev.espalier.internal.run;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;

import dev.espalier.TreeClock;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.CutByPause;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.State;
import dev.espalier.internal.state.WeakTable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One instance of a program: its state, and what steps do with it.
 *
 * <p>A swarm has many thousands of these, so whatever a plain tree never needs is made on demand.
 */
public final class Run extends State {

  private static final byte TICKING = 1;
  private static final byte TIMED = 2;

  /** For {@link #cut}: the tick under way must start no further action. */
  static final byte CUT = 1;

  /** For {@link #cut}: nor may it run a hook, since another thread has halted the tree. */
  public static final byte ABANDONED = 2;

  /**
   * What an instance takes from its surroundings.
   *
   * @param executor null to give each blocking call a new thread
   * @param stopLimit the nanoseconds that any wait for a stop may take
   */
  public record Settings(
      TreeClock clock, @Nullable Executor executor, long stopLimit, boolean haltOnExit) {}

  /** The weak reference by which the JVM's exit finds a run. */
  public static final class Presence extends WeakTable.Entry<Run> {
    /** The run, while it must be halted at exit even if the program has let go of it. */
    @SuppressWarnings("UnusedVariable") // Its work is to keep the run from being collected.
    private @Nullable Run kept;

    public Presence(Run run, WeakTable<Run> table) {
      super(run, table);
    }
  }

  /** Changes between ticks as listeners come and go, to another with the same layout and schema. */
  public Program program;

  public final Settings settings;

  public Dispatcher listeners = Dispatcher.NONE;

  /** The thread that ticked last. */
  public volatile @Nullable Thread ticker;

  /** Whether the mailbox has something that a tick must see to, before or after the tree. */
  public volatile boolean attention;

  /**
   * Whether actuators must be taken through the table of all trees' holdings. It is never lowered.
   */
  public volatile boolean sharesActuators;

  /**
   * Is zero, {@link #CUT} or {@link #ABANDONED}. It is not volatile, so that the JIT may read it
   * once for several quick actions; any call that can take long has it read again.
   */
  public byte cut;

  /**
   * The action that is no longer RUNNING but has yet to run its stop hooks, or {@link Notes#NONE}.
   * A tree that comes to share its actuator just then must still find it held.
   */
  public volatile int ending = Notes.NONE;

  public boolean inStopHook;
  public @Nullable Presence presence;

  /** Is written only by the {@link #ticker}. */
  private byte phase;

  private boolean keptForExit;

  /** The result that a specialised shortcut has fetched ahead of its descent, or IDLE. */
  public byte parked;

  /** The answer that a specialised screen has had from a guard ahead of its sequence, or IDLE. */
  public byte screened;

  private long now;

  private volatile @Nullable Mailbox mailbox;

  public Run(Program program, Settings settings) {
    super(program.schema);
    this.program = program;
    this.settings = settings;
  }

  public boolean isTicking() {
    return phase != 0;
  }

  /** Says whether anything may be moving: the root, or what a halt has left. */
  public boolean isBusy() {
    Mailbox mail = mailbox;
    return isRunning(0) || (mail != null && mail.isUnsettled());
  }

  public void beginTick() {
    phase = TICKING;
  }

  /** Begins a tick if this thread ticked last and is not in a tick, as is usual. */
  @SuppressWarnings("ReferenceEquality") // A thread is only itself.
  public boolean beginTickAgain(Thread me) {
    if (ticker != me || phase != 0) {
      return false;
    }
    phase = TICKING;
    return true;
  }

  /** Ends a tick that has returned. */
  public void endTick(boolean running) {
    if (running != keptForExit) {
      keepForExit(running);
    }
    phase = 0;
  }

  public void endTick() {
    phase = 0;
  }

  /** A tree that may have a hook due must reach the exit, even if the program has let go of it. */
  public void keepForExit(boolean running) {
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
  public Run copyOfValues() {
    Run copy = new Run(program, settings);
    copy.objects = objects;
    System.arraycopy(state, 0, copy.state, 0, state.length);
    System.arraycopy(numbers, 0, copy.numbers, 0, numbers.length);
    System.arraycopy(references, 0, copy.references, 0, references.length);
    return copy;
  }

  /** Gives a run that never ticks, in the state that a pause would leave this one. No hook runs. */
  public Run copyAsIfPaused() {
    Run copy = copyOfValues();
    copy.notes().copyFrom(notes());
    mailbox().peekPosts().forEach(copy.mailbox()::post);
    Keys.deliverPosts(copy);
    Halting.pauseActions(copy);
    return copy;
  }

  boolean isCopy() {
    Notes notes = notesIfAny();
    return notes != null && notes.isCopy;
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

  /** Says whether the tick under way has asked for the time. */
  public boolean hasReadClock() {
    return (phase & TIMED) != 0;
  }

  @Override
  public void wake() {
    // A paced loop has made the mailbox.
    Mailbox mail = mailbox;
    if (mail != null) {
      mail.wake();
    }
  }

  /** Stores a FAILURE that has an exception behind it. */
  public int fail(int id, Throwable cause) {
    notes().causes.put(id, cause);
    state[id] = FAILURE | Codes.CAUSED;
    return FAILURE;
  }

  /** Fails a node that a pause has halted, and that must not start again. */
  public int failAfterPause(int id) {
    return fail(id, new CutByPause());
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
  public void forget(int id) {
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

  public Notes notes() {
    return mailbox().notes;
  }

  public @Nullable Notes notesIfAny() {
    Mailbox mail = mailbox;
    return mail == null ? null : mail.notes;
  }

  /** Gives the one part of a run that any thread may use. */
  public Mailbox mailbox() {
    Mailbox mail = mailbox;
    return mail != null ? mail : openMailbox();
  }

  private synchronized Mailbox openMailbox() {
    Mailbox mail = mailbox;
    if (mail == null) {
      mail = new Mailbox(this);
      mailbox = mail;
    }
    return mail;
  }

  public @Nullable Mailbox mailboxIfAny() {
    return mailbox;
  }
}
