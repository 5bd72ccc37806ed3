package dev.espalier.engine;

import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SKIPPED;
import static dev.espalier.engine.Codes.STATUS_BITS;

import dev.espalier.ports.Frame;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The state of one instance of a program, and what steps do with it.
 *
 * <p>A swarm has many thousands of these, so whatever a plain tree never needs is made on demand.
 */
public final class Run implements Frame {
  private static final long[] NO_NUMBERS = {};
  private static final Object[] NO_REFERENCES = {};
  private static final VarHandle MAILBOX = mailboxHandle();

  /** What an instance takes from its surroundings. Without an executor, work gets a new thread. */
  public record Settings(TimeSource clock, @Nullable Executor executor) {}

  final Program program;
  final Settings settings;

  /** A status per site, then the actuators' holders, then flags. */
  final byte[] state;

  final long[] numbers;
  final @Nullable Object[] references;
  Observer observer = Observer.NONE;

  /** The bits of {@link Lifecycle}. Zero means ready to tick. */
  short phase;

  /** The result that a {@link Shortcut} has fetched ahead of its descent, or IDLE. */
  byte parked;

  /** The answer that a {@link Screen} has had from a guard ahead of its sequence, or IDLE. */
  byte screened;

  private long now;
  private @Nullable Notes notes;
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
  public int tick() {
    Mailbox mail = mailbox;
    if (phase != 0 || (mail != null && mail.needsAttention())) {
      int held = Lifecycle.beforeTick(this);
      if (held != IDLE) {
        return held;
      }
    }
    phase = Lifecycle.BUSY;
    int status;
    try {
      status = program.root.tick(this);
    } catch (Throwable thrown) {
      throw Lifecycle.crash(this, thrown);
    }
    if ((phase & Lifecycle.ASKED) == 0) {
      phase = 0;
    } else {
      Lifecycle.leave(this);
    }
    return status;
  }

  /** Reads the clock at most once per tick, and not at all in a tick that needs no time. */
  @Override
  public long nanoTime() {
    if ((phase & Lifecycle.TIMED) != 0) {
      return now;
    }
    Mailbox mail = mailbox;
    now = mail == null ? settings.clock().nanoTime() : mail.treeTime();
    if ((phase & Lifecycle.BUSY) != 0) {
      phase |= Lifecycle.TIMED;
    }
    return now;
  }

  @Override
  public void wake() {
    // A paced loop has made the mailbox. Without one, ticks keep their fastest path.
    Mailbox mail = mailbox;
    if (mail != null) {
      mail.wake();
    }
  }

  public boolean isRunning(int id) {
    return (state[id] & RUNNING) != 0;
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
    if (notes == null) {
      notes = new Notes();
    }
    return notes;
  }

  @Nullable Notes notesIfAny() {
    return notes;
  }

  /** Gives the one part of a run that any thread may use. */
  public Mailbox mailbox() {
    Mailbox mail = mailbox;
    while (mail == null) {
      MAILBOX.compareAndSet(this, (Mailbox) null, new Mailbox(settings.clock()));
      mail = mailbox;
    }
    return mail;
  }

  @Nullable Mailbox mailboxIfAny() {
    return mailbox;
  }

  private static VarHandle mailboxHandle() {
    try {
      return MethodHandles.lookup().findVarHandle(Run.class, "mailbox", Mailbox.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Run has no mailbox field", e);
    }
  }
}
