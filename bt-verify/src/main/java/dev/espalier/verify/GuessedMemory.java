package dev.espalier.verify;

import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.nodes.Cooldown;
import dev.espalier.internal.nodes.LatchUntil;
import dev.espalier.internal.nodes.Nav2RoundRobin;
import dev.espalier.internal.nodes.RateLimit;
import dev.espalier.internal.nodes.ResumingSequence;
import dev.espalier.internal.nodes.Rising;
import dev.espalier.internal.nodes.RoundRobin;
import dev.espalier.internal.nodes.RunOnce;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The nodes whose memory a search does not follow. Each starts every run with anything that it
 * could remember, so a dozen of them add to the states and do not multiply them.
 *
 * <p>Such a search sees all that can happen, and more. What it proves is so. A counterexample is
 * real only if each node in it started with what it did remember.
 */
final class GuessedMemory {
  private static final List<Kind> KINDS =
      List.of(
          Cooldown.KIND,
          LatchUntil.KIND,
          Nav2RoundRobin.KIND,
          RateLimit.KIND,
          ResumingSequence.KIND,
          Rising.KIND,
          RoundRobin.KIND,
          RunOnce.KIND);

  private final Set<Site> guessed = new HashSet<>();

  /** Those that a retold path has given a memory that they did not have. */
  private final Set<Site> misled = new HashSet<>();

  /** Guesses the memory of those of these nodes that have one of a known shape. */
  GuessedMemory(List<Site> sites) {
    sites.stream().filter(site -> KINDS.contains(site.plan.kind())).forEach(guessed::add);
  }

  boolean isEmpty() {
    return guessed.isEmpty();
  }

  boolean isGuessed(Site site) {
    return guessed.contains(site);
  }

  /** Goes back to following the nodes that were misled, and says whether there were any. */
  boolean followMisled() {
    return guessed.removeAll(misled);
  }

  /** Gives a node's step, after a guess for each of its slots that it remembers in. */
  Step before(Step step, Site site, List<Schema.Slot> own, Guesses guesses) {
    Step result = step;
    for (Schema.Slot slot : own) {
      if (slot.content() == Schema.Content.DATA && site.equals(slot.owner())) {
        result = guessing(result, site, slot, guesses);
      }
    }
    return result;
  }

  private Step guessing(Step step, Site site, Schema.Slot slot, Guesses guesses) {
    boolean isPlace = slot.array() == Schema.Array.NUMBERS;
    int[] values = valuesFor(site, isPlace);
    int index = slot.index();
    return run -> {
      // The first way leaves it as it is, so that real paths are found first.
      int pick = run.isRunning(site.id) ? 0 : guesses.choose(values.length);
      if (pick > 0) {
        long real = isPlace ? run.numbers[index] : run.state[index];
        int other = values[values[pick] == real ? 0 : pick];
        if (isPlace) {
          run.numbers[index] = other;
        } else {
          run.state[index] = (byte) other;
        }
        if (guesses.story != null) {
          misled.add(site);
        }
      }
      return step.tick(run);
    };
  }

  private static int[] valuesFor(Site site, boolean isPlace) {
    Kind kind = site.plan.kind();
    if (kind.equals(RunOnce.KIND)) {
      return new int[] {Codes.IDLE, Codes.SUCCESS, Codes.FAILURE};
    }
    // A round robin's place may be one past its last child.
    int places = site.children.length + (kind.equals(ResumingSequence.KIND) ? 0 : 1);
    return IntStream.range(0, isPlace ? places : 2).toArray();
  }
}
