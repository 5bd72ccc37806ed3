package dev.espalier.internal.replay;

import dev.espalier.Status;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.record.RecordedState;
import dev.espalier.internal.replay.Cue.Kind;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.trace.Answer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the first difference between the two trees, finds the node to blame, and words it. */
final class Referee {
  private final Playback playback;
  private final Pairing pairing;
  private final Statuses replayed;

  /** The tick that is being replayed. */
  long tick;

  @Nullable Difference difference;
  private boolean ranOut;

  Referee(Playback playback, Pairing pairing, Statuses replayed) {
    this.playback = playback;
    this.pairing = pairing;
    this.replayed = replayed;
  }

  /** Says whether the replay is over, as the trees differ or the recording ends within a tick. */
  boolean hasDecided() {
    return difference != null || ranOut;
  }

  /**
   * Notes that the replayed tree does this, and not what the next cue says.
   *
   * @param site null if it has ended its tick, so that the blame is on the cue's node
   */
  void differs(@Nullable Site site, String act) {
    Cue cue = playback.peek();
    ranOut |= cue.kind() == Kind.NONE;
    if (hasDecided() || blameStatus(true)) {
      return;
    }
    String node =
        site != null
            ? pairing.replayedPath(site.number)
            : pairing.recordedPath(cue.kind() == Kind.WRITE ? 0 : cue.subject());
    difference = new Difference(tick, node, describe(cue), act);
  }

  /** Notes that a key which came from outside has another type here. */
  void refuses(String key, RuntimeException why) {
    difference =
        new Difference(
            playback.state.tick,
            pairing.replayedPath(0),
            "was given a value for the key '" + key + "'",
            "cannot take it: " + why.getMessage());
  }

  /** Compares the trees' statuses at the end of a tick. */
  void compareStatuses() {
    if (!hasDecided()) {
      blameStatus(false);
    }
    playback.statuses.changed.clear();
    replayed.changed.clear();
  }

  /**
   * Blames the first node whose status differs. Of an edited tree, only the root is compared.
   *
   * @param midTick whether to look only at leaves, such as timers, that decide for themselves
   */
  private boolean blameStatus(boolean midTick) {
    List<Integer> changed = new ArrayList<>(playback.statuses.changed);
    changed.addAll(replayed.changed);
    for (int node : changed) {
      if ((node == 0 || pairing.byId)
          && playback.statuses.of(node) != replayed.of(node)
          && (!midTick || hasDecidedOtherwise(node))) {
        difference =
            new Difference(
                tick,
                pairing.replayedPath(node),
                "had " + pairing.describeRecorded(node) + " " + playback.statuses.of(node),
                "has " + pairing.describeReplayed(node) + " " + replayed.of(node));
        return true;
      }
    }
    return false;
  }

  private boolean hasDecidedOtherwise(int node) {
    Site site = pairing.site(node).face();
    return site.children.length == 0
        && !Answers.isAsked(site.plan)
        && playback.statuses.of(node) != Status.IDLE
        && replayed.of(node) != Status.IDLE;
  }

  private String describe(Cue cue) {
    if (cue.kind() == Kind.WRITE) {
      RecordedState.Slot key = playback.state.slots.get(cue.subject());
      String name = "the key '" + key.name + "'";
      return key.value
          .describe()
          .map(text -> "set " + name + " to " + text)
          .orElse("unset " + name);
    }
    String node = pairing.describeRecorded(cue.subject());
    return switch (cue.kind()) {
      case ANSWER -> (cue.detail() == Answer.HELD ? "held back " : "ticked ") + node;
      case HALTED -> "halted " + node;
      case EVICTS ->
          "halted " + pairing.recordedPath(cue.detail() / 2) + " for the actuator of " + node;
      case THREW -> "went no further than " + node + ", which threw or was stopped";
      default -> "ended its tick";
    };
  }
}
