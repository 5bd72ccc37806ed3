package dev.espalier.verify;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.TreeListener;
import dev.espalier.testing.ManualClock;
import dev.espalier.verify.Puppet.Atom;
import dev.espalier.verify.Puppet.Seen;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The explorer beside the real engine with real leaves, on random trees. */
@SuppressWarnings("EnumOrdinal") // Any constant will do for a random index.
final class SoundnessTest {
  /** Raise it for a long run: {@code -Dtrees=20000}. */
  private static final int TREES = Integer.getInteger("trees", 120);

  private static final int DEPTH = 3;
  private static final int MOST_PATHS = 4_000;

  /**
   * Some atoms, of which the first is wanted true, and the fact. Their values are a row of bits.
   */
  private record View(List<Atom> atoms) {
    static View random(Random random, int leaves, int size) {
      return new View(
          Stream.generate(() -> new Atom(Seen.values()[random.nextInt(5)], random.nextInt(leaves)))
              .limit(size)
              .toList());
    }

    int of(Predicate<Atom> holds, boolean fact) {
      int row = fact ? 1 : 0;
      for (Atom atom : atoms) {
        row = 2 * row + (holds.test(atom) ? 1 : 0);
      }
      return row;
    }

    int of(Now now) {
      return of(atom -> atom.in(now), now.holds(Puppet.FACT));
    }

    int of(Puppet puppet) {
      return of(puppet.atoms::contains, puppet.fact);
    }
  }

  /** Each of these merges other states. */
  private enum Mode {
    PLAIN,
    ONCE,
    GUESSED_MEMORY;

    Verdict explore(Explorer explorer) {
      Query query = (this == ONCE ? explorer.once() : explorer).query();
      GuessedMemory memory = new GuessedMemory(this == GUESSED_MEMORY ? query.sites() : List.of());
      return Search.run(query, new Knowledge(query), new Watch(query), memory);
    }
  }

  private static Tree real(Garden garden, TreeDefinition definition, ManualClock clock, long seed) {
    garden.puppet.clear();
    return Tree.builder(definition)
        .clock(clock)
        .seed(seed)
        .stopLimit(Duration.ofDays(1))
        .listener(garden.puppet)
        .build();
  }

  private static void close(Garden garden, Tree tree) {
    garden.puppet.picks = ways -> 0;
    tree.close();
  }

  @Test
  void aVerdictEqualsBruteForceOverAllAnswers() {
    int compared = 0;
    int refuted = 0;
    for (int seed = 0; seed < TREES; seed++) {
      Random random = new Random(seed * 7919L);
      Garden garden = new Garden(random, Set.of());
      TreeDefinition tree = garden.grow(2 + random.nextInt(3)).orElse(null);
      View view = tree == null ? null : View.random(random, garden.leaves, 2);
      Map<Integer, Integer> earliest = view == null ? null : bruteForce(garden, tree, view);
      for (int row = 0; earliest != null && row < 8; row++) {
        int wanted = row;
        Verdict verdict =
            Explorer.of(tree).never("it", now -> view.of(now) == wanted).limit(20_000).explore();
        // A row with no atom is also that of settling a tree which has nothing to settle.
        boolean assumes =
            verdict.counterexample().filter(found -> !found.assumptions().isEmpty()).isPresent();
        if ((row & 3) != 0 && !verdict.isUndecided() && !assumes) {
          Optional<Integer> ticks =
              verdict.counterexample().map(Counterexample::ticks).filter(count -> count <= DEPTH);
          assertWithMessage("seed %s, %s is %s in\n%s\n%s", seed, view, row, garden.text, verdict)
              .that(ticks.orElse(null))
              .isEqualTo(earliest.get(row));
          compared++;
          refuted += ticks.isPresent() ? 1 : 0;
        }
      }
    }
    assertThat(refuted).isGreaterThan(TREES / 4);
    assertThat(compared - refuted).isGreaterThan(TREES / 4);
  }

  /** Gives the first tick that can show each row, or null if there are too many paths or a bug. */
  private static @Nullable Map<Integer, Integer> bruteForce(
      Garden garden, TreeDefinition definition, View view) {
    Map<Integer, Integer> earliest = new HashMap<>();
    List<int[]> path = new ArrayList<>();
    for (int paths = 0; paths < MOST_PATHS; paths++) {
      int[] position = {0};
      garden.puppet.picks =
          ways -> {
            if (position[0] == path.size()) {
              path.add(new int[] {0, ways});
            }
            return path.get(position[0]++)[0];
          };
      Tree tree = real(garden, definition, new ManualClock(), 0);
      try {
        for (int tick = 1; tick <= DEPTH; tick++) {
          step(garden.puppet, tree, tick > 1);
          earliest.merge(view.of(garden.puppet), tick, Math::min);
        }
      } catch (TickException bug) {
        return null;
      } finally {
        close(garden, tree);
      }
      while (!path.isEmpty() && ++path.get(path.size() - 1)[0] == path.get(path.size() - 1)[1]) {
        path.remove(path.size() - 1);
      }
      if (path.isEmpty()) {
        return earliest;
      }
    }
    return null;
  }

  private static void step(Puppet puppet, Tree tree, boolean maySettle) {
    puppet.forgetEvents();
    if (maySettle && tree.status() != Status.RUNNING && puppet.picks.applyAsInt(2) == 1) {
      tree.settle();
    } else {
      tree.tick();
    }
  }

  @Test
  void noRandomRunShowsWhatTheExplorerDidNotSee() {
    int proved = 0;
    for (int seed = 0; seed < TREES; seed++) {
      Random random = new Random(seed * 104729L);
      Garden garden = new Garden(random, EnumSet.allOf(Garden.Extra.class));
      TreeDefinition tree = garden.grow(3 + random.nextInt(7)).orElse(null);
      if (tree == null) {
        continue;
      }
      View view = View.random(random, garden.leaves, 1 + random.nextInt(5));
      Set<Integer> rows = new HashSet<>();
      Mode mode = Mode.values()[seed % Mode.values().length];
      Verdict verdict =
          mode.explore(
              Explorer.of(tree)
                  .never("nothing", now -> rows.add(view.of(now)) && rows.isEmpty())
                  .limit(20_000));
      if (verdict.isProved()) {
        proved++;
        for (int run = 0; run < 20; run++) {
          runAtRandom(
              garden,
              tree,
              random,
              view,
              rows,
              mode,
              verdict,
              "seed " + seed + ", " + view + " in\n" + garden.text);
        }
      }
    }
    assertThat(proved).isGreaterThan(TREES / 3);
  }

  private static void runAtRandom(
      Garden garden,
      TreeDefinition definition,
      Random random,
      View view,
      Set<Integer> rows,
      Mode mode,
      Verdict verdict,
      String message) {
    ManualClock clock = new ManualClock();
    garden.puppet.picks = random::nextInt;
    Tree tree = real(garden, definition, clock, random.nextLong());
    try {
      for (int tick = 0; tick < 25; tick++) {
        clock.advance(Duration.ofMillis(random.nextInt(1500)));
        if (garden.hasInbox && random.nextInt(3) == 0) {
          tree.send(Garden.INBOX, 1);
        }
        step(garden.puppet, tree, false);
        assertWithMessage(message).that(rows).contains(view.of(garden.puppet));
        if (mode == Mode.GUESSED_MEMORY) {
          continue;
        }
        for (NodeInfo dead : verdict.neverRun()) {
          assertWithMessage("%s, %s", message, dead)
              .that(tree.status(dead))
              .isAnyOf(Status.IDLE, Status.SKIPPED);
        }
        if (verdict.deadEnd().filter(end -> end.ticks() == 0).isPresent()) {
          assertWithMessage(message).that(tree.status()).isEqualTo(Status.RUNNING);
        }
        if (mode == Mode.ONCE && tree.status() != Status.RUNNING) {
          break;
        }
      }
    } catch (TickException bug) {
      // A proof assumes that there is none. Two branches that fight over the motor are one.
      assertWithMessage(message)
          .that(bug)
          .hasMessageThat()
          .containsMatch("needs the actuator|has no value");
    } finally {
      close(garden, tree);
    }
  }

  @Test
  void aCounterexampleHappensWithRealLeavesAndTimersOrSaysWhatOrderItAssumes() {
    int real = 0;
    for (int seed = 0; seed < TREES; seed++) {
      Random random = new Random(seed * 1299709L);
      Garden garden = new Garden(random, Set.of(Garden.Extra.TIMERS));
      TreeDefinition tree = garden.grow(3 + random.nextInt(4)).orElse(null);
      // What a listener hears does not say how often a stop was asked about, nor which ticks only
      // settle.
      if (tree == null
          || tree.nodes().stream()
              .anyMatch(node -> node.kind().equals("drive") || node.kind().equals("finallyRun"))) {
        continue;
      }
      View view = View.random(random, garden.leaves, 2);
      for (int row = 0; row < 8; row++) {
        int wanted = row;
        Counterexample found =
            Explorer.of(tree)
                .never("it", now -> view.of(now) == wanted)
                .limit(20_000)
                .explore()
                .counterexample()
                .orElse(null);
        if (found != null && found.assumptions().isEmpty()) {
          assertWithMessage("seed %s in\n%s\n%s", seed, garden.text, found)
              .that(act(found, garden, tree, view))
              .isEqualTo(row);
          real++;
        } else if (found != null) {
          assertThat(found.toString()).containsMatch("This assumes (an order of timers|values)");
        }
      }
    }
    assertThat(real).isGreaterThan(TREES / 3);
  }

  /** Has the puppet give the counterexample's answers at its times, and gives the last row. */
  private static int act(
      Counterexample found, Garden garden, TreeDefinition definition, View view) {
    Deque<Integer> picks = new ArrayDeque<>();
    found.play(
        new TreeListener() {
          @Override
          public void nodeRunning(Tree tree, NodeInfo node) {
            if (node.kind().equals("work")) {
              picks.add(0);
            }
          }

          @Override
          public void nodeFinished(
              Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
            if (node.name().matches("l\\d+") && status != Status.SKIPPED) {
              picks.add(
                  (node.kind().equals("work") ? 1 : 0)
                      + (status == Status.SUCCESS ? 0 : cause == null ? 1 : 2));
            }
          }
        });
    garden.puppet.picks = ways -> picks.remove();
    ManualClock clock = new ManualClock();
    Tree tree = real(garden, definition, clock, 0);
    for (Duration time : found.times()) {
      clock.advance(time.minusNanos(clock.nanoTime()));
      step(garden.puppet, tree, false);
    }
    int row = view.of(garden.puppet);
    close(garden, tree);
    return row;
  }
}
