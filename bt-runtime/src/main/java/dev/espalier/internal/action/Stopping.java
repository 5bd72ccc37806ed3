package dev.espalier.internal.action;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.text.Text;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A halted action that has not come to rest. It keeps its actuators until it has. */
final class Stopping implements Straggler.Stop {
  /** Tells whether an action has come to rest. */
  interface Rest {
    boolean isReached(Run values) throws Throwable;
  }

  private final Run run;
  private final Site site;
  private final Rest rest;

  /** The action's slots may soon hold another action's values. */
  private final Run values;

  /** The clock's own time: hardware goes on stopping in a pause. */
  private long since;

  private volatile boolean over;
  private volatile @Nullable Throwable failure;
  private boolean reported;

  /** An action that has driven the actuator since, and so may be why it is not at rest. */
  private @Nullable Run takersRun;

  private int taker;

  private Stopping(Run run, Site site, Rest rest) {
    this.run = run;
    this.site = site;
    this.rest = rest;
    this.values = run.copyOfValues();
    this.since = run.settings.clock().nanoTime();
  }

  /**
   * Asks once, and from then on has the tree ask, if the action whose hooks have run still moves.
   */
  static void unlessAtRest(Run run, int id, Rest rest) {
    Throwable failure = null;
    boolean interrupted = Thread.interrupted();
    try {
      if (rest.isReached(run)) {
        return;
      }
    } catch (Throwable thrown) {
      failure = thrown;
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
    Stopping stopping = new Stopping(run, run.program.layout.sites[id], rest);
    stopping.keepActuatorsOf(id);
    run.mailbox().addStop(stopping);
    if (failure != null) {
      stopping.failure = failure;
      stopping.report();
    }
  }

  /**
   * Finds a stop that a node waits for even with no actuator: its own, or its object's activity's.
   */
  static @Nullable Straggler before(Run run, Site site) {
    for (Straggler.Stop each : run.mailbox().stops()) {
      if (each instanceof Stopping stopping && stopping.precedes(site)) {
        return stopping;
      }
    }
    return null;
  }

  @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
  private boolean precedes(Site next) {
    boolean ordered =
        Actuators.isOrderedActivity(site.plan)
            && Actuators.isOrderedActivity(next.plan)
            && !site.runsBeside(next);
    // This is how a stand-in lingers where the real action's call would not have returned.
    boolean sameCall =
        rest instanceof StandIn
            && site.plan.has(Trait.BLOCKING)
            && site.plan.kind().equals(next.plan.kind());
    return next.id == site.id
        || ((ordered || sameCall)
            && Subject.of(run, site.id).target().get(values)
                == Subject.of(run, next.id).target().get(run));
  }

  private synchronized void look() {
    if (over) {
      return;
    }
    try {
      if (rest.isReached(values)) {
        letGo();
        return;
      }
      long now = run.settings.clock().nanoTime();
      if (takersRun != null && takersRun.state[taker] == Codes.RUNNING) {
        since = now;
      }
      if (now - since >= run.settings.stopLimit()) {
        expire();
      }
    } catch (Throwable thrown) {
      failure = failure == null ? thrown : failure;
    }
  }

  @Override
  public synchronized void expire() {
    if (failure == null) {
      failure =
          new IllegalStateException(
              String.format(
                  "%s (%s) has not stopped within %s of its halt. Check the hardware, or allow longer with builder.stopLimit(...).",
                  site.plan.name(),
                  site.plan.origin().text(),
                  Text.duration(Duration.ofNanos(run.settings.stopLimit()))));
    }
  }

  @Override
  public void poll() {
    look();
    report();
  }

  private synchronized void report() {
    if (hasFailed() && !reported) {
      reported = true;
      throw Fault.at(site.id, bug());
    }
  }

  @Override
  public boolean holdsOn() {
    look();
    if (hasFailed()) {
      throw bug();
    }
    return !over;
  }

  private Fault bug() {
    Throwable thrown = Objects.requireNonNull(failure);
    return Fault.unexpected(thrown instanceof Fault fault ? fault.thrown() : thrown);
  }

  @Override
  public boolean holdsUpExit() {
    look();
    return !over && failure == null;
  }

  @Override
  public boolean hasFailed() {
    return !over && failure != null;
  }

  @Override
  public boolean isStraggling() {
    return !over;
  }

  @Override
  public synchronized void letGo() {
    over = true;
    Holders.releaseFor(this, run);
    run.mailbox().removeStop(this);
  }

  @Override
  public synchronized void keepActuatorsOf(int holder) {
    if (!over) {
      Holders.keepFor(this, run, holder);
    }
  }

  @Override
  public synchronized void supersede(Run other, Site taker) {
    since = run.settings.clock().nanoTime();
    takersRun = other;
    this.taker = taker.id;
  }

  @Override
  public Site site() {
    return site;
  }

  @Override
  public String describe() {
    return site.plan.name() + " to stop";
  }
}
