package dev.espalier.internal.replay;

import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.WAITING;

import dev.espalier.Key;
import dev.espalier.debug.Mark;
import dev.espalier.internal.action.Rivals;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Unrecorded;
import dev.espalier.internal.record.Tags;
import dev.espalier.internal.replay.Cue.Kind;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.StandInException;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.Answer;
import dev.espalier.internal.trace.Follower;
import dev.espalier.internal.trace.KeyWriter;
import dev.espalier.internal.trace.Sample;
import dev.espalier.internal.trace.Thrown;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Answers the stand-ins of a replayed tree from the recording, and checks each of its calls, halts
 * and writes against the next cue. Where they differ, or where the recorded tick went no further,
 * it unwinds the tick.
 */
final class Prompter implements Follower {
  private final Playback playback;
  private final Pairing pairing;
  private final Referee referee;
  private final Statuses statuses;

  /** The nodes that have been halted since a leaf last answered. Their hooks may have thrown. */
  private final Set<Integer> justHalted = new HashSet<>();

  // The tree is built with stand-ins that know this, so these come after it.
  @SuppressWarnings("NullAway.Init")
  private Run run;

  @SuppressWarnings("NullAway.Init")
  private Writes writes;

  /** The site that is being ticked. It is null in a move, where only answers are checked. */
  private @Nullable Site current;

  Prompter(Playback playback, Pairing pairing, Statuses statuses, Referee referee) {
    this.playback = playback;
    this.pairing = pairing;
    this.statuses = statuses;
    this.referee = referee;
  }

  void begin(Run replayed, Writes itsWrites) {
    run = replayed;
    writes = itsWrites;
  }

  /** Says that a tick begins, at this root, or with null that it has ended. */
  void setTicking(@Nullable Site root) {
    current = root;
    justHalted.clear();
  }

  /** Gives the site that was being ticked until now. */
  @Nullable Site enter(Site site) {
    Site outer = current;
    current = outer == null ? null : site;
    makeWritesOf(KeyWriter.LISTENER);
    boolean asksFirst = site.children.length == 0 ? !Answers.isAsked(site.plan) : holds(site);
    if (asksFirst && threwAt(site) && (thrown() == Thrown.CUT || holds(site))) {
      throw Fault.cutShort();
    }
    return outer;
  }

  void leave(Site site, @Nullable Site outer) {
    if (site.children.length == 0 && site.plan.hasStopHook()) {
      hookRan();
    }
    makeWritesOf(KeyWriter.LISTENER);
    if ((site.shown || site.children.length == 0) && threwAt(site) && cannotThrowItself(site)) {
      throw Fault.cutShort();
    }
    current = outer;
  }

  void hookRan() {
    makeWritesOf(KeyWriter.STOP_HOOK);
  }

  /** Halts the branches that a node took its actuators from before it started. */
  void evict(Site taker) {
    while (evicts(taker, false)) {}
  }

  boolean isHeld(Site site) {
    Cue cue = playback.peek();
    boolean held = is(cue, Kind.ANSWER, site) && cue.detail() == Answer.HELD && !site.urgent;
    if (held) {
      playback.take();
    }
    return held;
  }

  /** Writes a leaf's outputs and gives its status, as the recorded leaf did. */
  int answer(Site leaf) throws StandInException {
    do {
      makeOutputsOf(leaf);
    } while (evicts(leaf, true));
    Cue cue = next();
    if (!is(cue, Kind.ANSWER, leaf) || (cue.detail() == Answer.HELD && leaf.urgent)) {
      throw unwind(leaf, "ticks " + pairing.describeReplayed(leaf.number));
    }
    playback.take();
    justHalted.clear();
    statuses.answered(leaf.number, cue.detail());
    if (cue.detail() == Answer.CAUSED) {
      var lineage = playback.lineageOf(cue.subject());
      throw new StandInException(lineage, lineage.isEmpty() ? "" : lineage.get(0));
    }
    if (cue.detail() == Answer.HELD) {
      run.settle(leaf.id, RUNNING | WAITING);
      return RUNNING;
    }
    return cue.detail();
  }

  /** Gives what the user's code gave for an input, or null if that was nothing. */
  @Nullable Object read(Site site, String port) {
    for (Cue cue = playback.peek();
        !is(cue, Kind.READ, site) || !pairing.isWiredAlike(cue.subject(), site, port);
        cue = playback.peek()) {
      if (!passOver(cue)) {
        throw unwind(site, "reads the input '" + port + "' of " + site.plan.name());
      }
    }
    String holder = "the input '" + port + "' of " + site.plan.name();
    Object value =
        writes.revival.revive(playback.supplied(playback.peek().subject(), port), holder);
    playback.take();
    return value;
  }

  @Override
  public void changed(int node, Mark mark, String cause) {
    boolean wasWorking = statuses.change(node, mark);
    if (mark != Mark.HALTED || referee.hasDecided()) {
      return;
    }
    Site site = pairing.site(node).face();
    if (wasWorking && current != null) {
      makeOutputsOf(site);
      if (!is(next(), Kind.HALTED, site)) {
        throw unwind(site, "halts " + pairing.describeReplayed(node));
      }
      playback.take();
    }
    justHalted.add(node);
    if (current != null && playback.peek().kind() == Kind.THREW && thrown() != Thrown.CUT) {
      Site thrower = pairing.counterpart(playback.peek().subject());
      if (thrower != null && justHalted.contains(thrower.number) && cannotThrowItself(thrower)) {
        throw Fault.cutShort();
      }
    }
  }

  @Override
  public void waits(int node, String awaited) {}

  @Override
  public void written(int index, Key<?> key, Sample value, KeyWriter how) {
    if (writes.areUnderWay() || referee.hasDecided()) {
      return;
    }
    // Passing over a cue may write a key, and use the sample again.
    Sample made = new Sample();
    made.changeTo(value);
    Site writer = current;
    Cue cue = next();
    if (cue.kind() == Kind.WRITE
        && writes.nameOf(cue.subject()).equals(key.name())
        && !Revival.differs(writes.valueOf(cue.subject()), made)) {
      playback.take();
      if (made.object instanceof Unrecorded) {
        // The recording may hold an item of a list that it could not hold whole.
        writes.make(cue.subject(), Bridge.api().spec(key));
      }
    } else if (writer != null) {
      Object held = Sample.box(made.type, made.bits, made.object);
      String name = "the key '" + key.name() + "'";
      throw unwind(
          writer, held == null ? "unsets " + name : "sets " + name + " to " + Text.value(held));
    }
  }

  /** Says whether the recorded tick was cut short here, by what is not part of the tree. */
  boolean wasStoppedFromOutside() {
    return playback.peek().kind() == Kind.THREW
        && thrown() != Thrown.BY_NODE
        && playback.peek().subject() == 0;
  }

  /** Gives the next cue that the replayed tree must match. */
  Cue next() {
    while (passOver(playback.peek())) {}
    return playback.peek();
  }

  /** Takes an input that an edited tree does without, and makes a write that no node made. */
  private boolean passOver(Cue cue) {
    boolean given = cue.kind() == Kind.WRITE && cue.detail() != 0;
    if (given) {
      writes.make(cue.subject());
    }
    boolean passed =
        given || cue.kind() == Kind.READ || (cue.kind() == Kind.HALTED && current == null);
    if (passed) {
      playback.take();
    }
    return passed;
  }

  private void makeWritesOf(KeyWriter writer) {
    for (Cue cue = playback.peek();
        cue.kind() == Kind.WRITE && Tags.WRITERS.get(cue.detail()) == writer;
        cue = playback.peek()) {
      passOver(cue);
    }
  }

  private void makeOutputsOf(Site leaf) {
    for (Cue cue = next(); cue.kind() == Kind.WRITE; cue = next()) {
      KeySpec<?> key = writes.outputOf(leaf, cue.subject());
      if (key == null) {
        return;
      }
      writes.make(cue.subject(), key);
      playback.take();
    }
  }

  private boolean evicts(Site taker, boolean started) {
    // Until it starts, the next cue may be for a later node.
    Cue cue = started ? next() : playback.peek();
    Site holder =
        is(cue, Kind.EVICTS, taker) && (started || cue.detail() % 2 == 0)
            ? pairing.counterpart(cue.detail() / 2)
            : null;
    if (holder == null || holder.contains(taker) || taker.contains(holder)) {
      return false;
    }
    playback.take();
    Rivals.haltBranch(run, holder, taker);
    return true;
  }

  private boolean is(Cue cue, Kind kind, Site site) {
    return cue.kind() == kind && pairing.isSame(cue.subject(), site);
  }

  private boolean threwAt(Site site) {
    return current != null && is(playback.peek(), Kind.THREW, site);
  }

  private Thrown thrown() {
    return Tags.THROWS.get(playback.peek().detail());
  }

  /** Says whether what threw is missing here. A node that runs for real has its bugs for real. */
  private boolean cannotThrowItself(Site site) {
    return thrown() != Thrown.BY_NODE
        || Answers.isAsked(site.plan)
        || site.plan.hasStopHook()
        || holds(site);
  }

  private static boolean holds(Site site) {
    return site.children.length > 0 && !site.plan.claims().isEmpty();
  }

  /** Ends the tick, at an act that the next cue does not match. */
  private Fault unwind(Site site, String act) {
    Cue cue = playback.peek();
    boolean asRecorded =
        cue.kind() == Kind.THREW
            && (thrown() == Thrown.BY_NODE ? is(cue, Kind.THREW, site) : !isOtherLeaf(cue, site));
    if (!asRecorded && current != null) {
      referee.differs(site, act);
    }
    return Fault.cutShort();
  }

  /** Says whether the recorded tick was cut short as it came to another leaf than this. */
  private boolean isOtherLeaf(Cue cue, Site site) {
    Site recorded = pairing.counterpart(cue.subject());
    return thrown() == Thrown.CUT
        && cue.subject() != 0
        && !pairing.isSame(cue.subject(), site)
        && (recorded == null || recorded.children.length == 0);
  }
}
