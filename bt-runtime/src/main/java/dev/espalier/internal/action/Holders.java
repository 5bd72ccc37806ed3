package dev.espalier.internal.action;

import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.WAITING;

import dev.espalier.internal.life.Ownership;
import dev.espalier.internal.life.Requests;
import dev.espalier.internal.life.Roster;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.run.Waits;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.WeakTable;
import dev.espalier.internal.trace.Answer;
import dev.espalier.internal.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each actuator one holder in the process. Only a run that {@link Run#sharesActuators} comes
 * here: with another tree, or with a straggler of its own.
 */
final class Holders {
  private static final WeakTable<Holding> HOLDINGS = new WeakTable<>();

  /** One actuator in one node's hands. Its run keeps it, and uses it again once it is released. */
  static final class Holding {
    final Run run;
    final WeakTable.Entry<Holding> entry = new WeakTable.Entry<>(this, HOLDINGS);
    int site;
    boolean real;
    @Nullable Object owner;
    String actuator = Claim.WHOLE_OBJECT;
    List<Object> arguments = List.of();

    /** What still holds it, in its action's place. */
    @Nullable Straggler straggler;

    Holding(Run run) {
      this.run = run;
    }
  }

  private record Rival(Run run, int site, @Nullable Straggler straggler) {}

  static {
    Preload.classes(Holding.class, Rival.class, Stopping.class, StandIn.class);
  }

  private Holders() {}

  /** Enters what a node holds, if anything, as its tree comes to share. */
  static void enterIfHeld(Run run, int id) {
    if ((run.state[id] == RUNNING || run.ending == id)
        && holdsOverTicks(run.program.layout.sites[id])) {
      enter(run, id, null);
    }
  }

  /**
   * Takes the actuators of a node that is about to start, and stops each tree that holds one. Gives
   * false, with the node marked as waiting, if a straggler has yet to let go.
   */
  static boolean takeOrWait(Run run, int id) {
    run.state[id] = RUNNING | WAITING;
    if (take(run, id)) {
      run.settle(id, RUNNING);
      return true;
    }
    Trace trace = run.listeners.traceFor(run);
    if (trace != null) {
      trace.answered(Answer.of(run.program.layout.sites[id].number, Answer.HELD));
    }
    return false;
  }

  static boolean take(Run run, int id) {
    Site site = run.program.layout.sites[id];
    if (Waits.of(run, id) instanceof Straggler awaited && awaited.holdsOn()) {
      return false;
    }
    Waits.end(run, id);
    Straggler earlier = site.urgent ? null : earlierRunOf(run, site);
    if (earlier != null && earlier.holdsOn()) {
      Waits.begin(run, site, earlier);
      return false;
    }
    List<Rival> rivals = enterUnlessHeld(run, site);
    return rivals.isEmpty() || takeFrom(rivals, run, site);
  }

  private static @Nullable Straggler earlierRunOf(Run run, Site site) {
    Straggler call = site.plan.has(Trait.BLOCKING) ? Worker.stillCalling(run, site.id) : null;
    return call != null || !waits(site) ? call : Stopping.before(run, site);
  }

  private static boolean waits(Site site) {
    return holdsOverTicks(site) && !alwaysRuns(site);
  }

  private static boolean alwaysRuns(Site site) {
    return site.urgent || site.plan.has(Trait.STOP_METHOD);
  }

  private static boolean takeFrom(List<Rival> holders, Run run, Site site) {
    for (Rival rival : holders) {
      if (rival.straggler == null) {
        displace(rival, site);
      } else if (waits(site)) {
        // Its own tree may not tick again.
        var unused = rival.straggler.holdsOn();
      }
    }
    // A stop may have come while the other trees' hooks ran.
    run.mayStart();
    List<Rival> rivals = enterUnlessHeld(run, site);
    for (Rival rival : rivals) {
      if (rival.straggler != null && waits(site)) {
        Waits.begin(run, site, rival.straggler);
        break;
      }
      if (rival.straggler != null && !site.plan.has(Trait.STOP_METHOD)) {
        rival.straggler.supersede(run, site);
      }
    }
    return rivals.isEmpty() || !waits(site);
  }

  private static void displace(Rival rival, Site taker) {
    Plan holder = rival.run.program.layout.sites[rival.site].plan;
    if (!Ownership.isThisThreads(rival.run) && !alwaysRuns(taker)) {
      throw Fault.unexpected(
          new IllegalStateException(
              String.format(
                  "%s needs the actuator that %s (%s) holds in a tree that the thread '%s' ticks. Stop that tree first, or tick both on one thread. If their hook stops nothing, mark the actions @Uses({}).",
                  taker.plan.name(),
                  holder.name(),
                  holder.origin().text(),
                  Objects.requireNonNull(rival.run.ticker).getName())));
    }
    try {
      Requests.stopBecause(
          rival.run,
          String.format(
              "%s (%s) in another tree needed the actuator of %s",
              taker.plan.name(), taker.plan.origin().text(), holder.name()));
    } catch (Fault theirs) {
      throw Fault.unexpected(
          new IllegalStateException(
              holder.name() + " held the actuator in another tree, which threw as it was stopped",
              theirs.thrown()));
    }
  }

  static boolean isHeldByAnother(Run run, int id) {
    synchronized (Roster.LOCK) {
      return Subject.find(run, id) != null && !rivalsOf(run, id).isEmpty();
    }
  }

  private static List<Rival> enterUnlessHeld(Run run, Site site) {
    synchronized (Roster.LOCK) {
      List<Rival> rivals = rivalsOf(run, site.id);
      if ((rivals.isEmpty() || alwaysRuns(site)) && holdsOverTicks(site)) {
        release(run, site.id);
        enter(run, site.id, null);
      }
      return rivals;
    }
  }

  private static boolean holdsOverTicks(Site site) {
    return !site.plan.has(Trait.INSTANT);
  }

  private static List<Rival> rivalsOf(Run run, int id) {
    Subject subject = Subject.of(run, id);
    List<Rival> rivals = List.of();
    for (int i = 0; i < subject.count(run); i++) {
      Object owner = subject.owner(run, i);
      String actuator = subject.actuator(i);
      List<Object> arguments = subject.arguments(run, i);
      int whole = System.identityHashCode(owner);
      if (actuator.equals(Claim.WHOLE_OBJECT)) {
        for (var entry = HOLDINGS.first(); entry != null; entry = HOLDINGS.after(entry)) {
          rivals = withRival(rivals, entry.get(), run, subject.real(), owner, actuator, arguments);
        }
        continue;
      }
      for (var entry = HOLDINGS.chain(whole); entry != null; entry = entry.next) {
        rivals = withRival(rivals, entry.get(), run, subject.real(), owner, actuator, arguments);
      }
      for (var entry = HOLDINGS.chain(hash(owner, actuator, arguments));
          entry != null;
          entry = entry.next) {
        rivals = withRival(rivals, entry.get(), run, subject.real(), owner, actuator, arguments);
      }
    }
    return rivals;
  }

  @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
  private static List<Rival> withRival(
      List<Rival> rivals,
      @Nullable Holding held,
      Run taker,
      boolean real,
      @Nullable Object owner,
      String actuator,
      List<Object> arguments) {
    // A stand-in drives nothing, so it waits only for the other stand-ins of its own tree.
    if (held == null
        || held.owner != owner
        || held.real != real
        || !(real || held.run == taker)
        || !Claim.overlap(actuator, arguments, held.actuator, held.arguments)
        || (held.straggler == null && actsFor(taker, held.run))) {
      return rivals;
    }
    List<Rival> more = new ArrayList<>(rivals);
    more.add(new Rival(held.run, held.site, held.straggler));
    return more;
  }

  /** A tree that one of another's actions ticks is part of that action. */
  private static boolean actsFor(Run taker, Run holder) {
    return taker.equals(holder) || Ownership.isInside(holder) || holder.notes().isWorkersThread();
  }

  private static int hash(@Nullable Object owner, String actuator, List<Object> arguments) {
    int part =
        actuator.equals(Claim.WHOLE_OBJECT) ? 0 : 31 * actuator.hashCode() + arguments.hashCode();
    return System.identityHashCode(owner) + part;
  }

  /** Has a straggler keep a node's actuators. */
  static void keepFor(Straggler straggler, Run run, int id) {
    synchronized (Roster.LOCK) {
      Roster.share(run);
      enter(run, id, straggler);
    }
  }

  private static void enter(Run run, int id, @Nullable Straggler straggler) {
    Subject subject = Subject.find(run, id);
    for (int i = 0; subject != null && i < subject.count(run); i++) {
      Holding holding = spareHolding(run);
      holding.site = id;
      holding.real = subject.real();
      holding.straggler = straggler;
      holding.owner = subject.owner(run, i);
      holding.actuator = subject.actuator(i);
      holding.arguments = subject.arguments(run, i);
      HOLDINGS.add(holding.entry, hash(holding.owner, holding.actuator, holding.arguments));
    }
  }

  @SuppressWarnings("unchecked") // Only this class uses that list.
  private static List<Holding> holdingsOf(Run run) {
    return (List<Holding>) (List<?>) run.notes().holdings;
  }

  private static Holding spareHolding(Run run) {
    List<Holding> holdings = holdingsOf(run);
    for (int i = 0; i < holdings.size(); i++) {
      if (holdings.get(i).site == Notes.NONE) {
        return holdings.get(i);
      }
    }
    holdings.add(new Holding(run));
    return holdings.get(holdings.size() - 1);
  }

  /** Lets go of what a node holds, once its hooks have run. */
  static void release(Run run, int id) {
    release(run, id, null);
  }

  /** Lets go of all that a straggler has kept. */
  static void releaseFor(Straggler straggler, Run run) {
    release(run, Notes.NONE, straggler);
  }

  private static void release(Run run, int id, @Nullable Straggler straggler) {
    synchronized (Roster.LOCK) {
      List<Holding> holdings = holdingsOf(run);
      for (int i = 0; i < holdings.size(); i++) {
        Holding holding = holdings.get(i);
        if ((straggler != null || holding.site == id)
            && Objects.equals(holding.straggler, straggler)) {
          HOLDINGS.remove(holding.entry);
          holding.site = Notes.NONE;
          holding.owner = null;
          holding.arguments = List.of();
          holding.straggler = null;
        }
      }
    }
  }
}
