package dev.espalier.verify;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Chance;
import dev.espalier.internal.nodes.ForEach;
import dev.espalier.internal.nodes.Leaves;
import dev.espalier.internal.nodes.Loop;
import dev.espalier.internal.nodes.Parallel;
import dev.espalier.internal.nodes.RandomOrder;
import dev.espalier.internal.nodes.Recovery;
import dev.espalier.internal.nodes.SwitchOn;
import dev.espalier.internal.nodes.Uses;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each built-in node, for an input that is unknown, a few values that lead it every way it
 * can go.
 *
 * <p>A count or a list can have any size. The node starts with a small one, and before each further
 * tick its counter is drawn again: this round is the last, or it is not.
 */
final class GuessedInputs {
  /** Equals no case of any switch, and is a number for a switch on whole numbers. */
  private static final Object OTHER = new AtomicLong(Long.MIN_VALUE + 0x5eed);

  private final Guesses guesses;
  private final Map<Site, Ranking> rankings = new HashMap<>();

  GuessedInputs(Guesses guesses) {
    this.guesses = guesses;
  }

  static List<Object> casesOf(Plan plan) {
    return isSwitch(plan) && plan.code() instanceof List<?> cases ? List.copyOf(cases) : List.of();
  }

  private static boolean isSwitch(Plan plan) {
    return plan.kind().equals(SwitchOn.KIND) || plan.kind().equals(SwitchOn.WITH_OTHERWISE);
  }

  static Object pick(List<Object> cases, int index) {
    return index < cases.size() ? cases.get(index) : OTHER;
  }

  InPort<?> bind(Assembly node, PortUse port) {
    Plan plan = node.plan();
    Kind kind = plan.kind();
    Source<?> source = port.source();
    Ranking ranking = rankingOf(node.site);
    if (ranking != null) {
      return ranking.port(plan.ports().indexOf(port));
    }
    if (!guesses.knowledge.isUnknown(source)) {
      return Answers.REAL.input(node, port);
    }
    GuessedValue value =
        source instanceof KeySpec<?> key
            ? guesses.keyOf(node.assembler, key)
            : new GuessedValue(
                guesses, "the input " + port.name() + " of " + plan.name(), Object.class);
    if (guesses.knowledge.isGuessed(node.site)
        || kind.equals(Uses.KIND)
        || kind instanceof Leaves) {
      return new Token(source instanceof KeySpec<?> ? value : source);
    }
    if (plan.has(Trait.CUSTOM)) {
      return value;
    }
    if (isSwitch(plan)) {
      List<Object> cases = casesOf(plan);
      return frame ->
          value instanceof GuessedKey key
              ? key.caseAmong(frame, cases)
              : pick(cases, value.guess(cases.size() + 1));
    }
    if (kind.equals(ForEach.KIND)) {
      return frame -> Collections.nCopies(value.guess(3), OTHER);
    }
    if (kind.equals(Chance.KIND)) {
      return frame -> {
        guesses.assume(value.name);
        return 0.5;
      };
    }
    if (kind instanceof RandomOrder) {
      return frame -> 1 - value.guess(2);
    }
    for (Signature.Port declared : kind.signature().ports()) {
      if (declared.name().equals(port.name()) && declared.type() == Duration.class) {
        return frame -> Duration.ofSeconds(1);
      }
      if (declared.name().equals(port.name())
          && declared.type() == Integer.class
          && (countsRounds(kind) || kind instanceof Parallel)) {
        int most = kind instanceof Parallel ? plan.children().size() : 2;
        return frame -> declared.least() + value.guess(most - declared.least() + 1);
      }
    }
    return value;
  }

  private static boolean countsRounds(Kind kind) {
    return kind instanceof Loop || kind.equals(Recovery.KIND);
  }

  /** Stands for a value that is only passed on, or compared by identity as an actuator is. */
  private record Token(Object object) implements InPort<Object> {
    @Override
    public Object get(Frame frame) {
      return object;
    }

    @Override
    public double getDouble(Frame frame) {
      return getInt(frame);
    }

    @Override
    public long getLong(Frame frame) {
      return getInt(frame);
    }

    @Override
    public int getInt(Frame frame) {
      return System.identityHashCode(object);
    }

    @Override
    public boolean getBoolean(Frame frame) {
      return true;
    }
  }

  /**
   * Makes a node's real step, with its counter drawn again before each tick if its size is unknown.
   */
  Step realStep(Assembly node) {
    List<Schema.Slot> all = node.assembler.schema.slots();
    int earlier = all.size();
    Step step = Answers.REAL.step(node);
    List<Schema.Slot> own = all.subList(earlier, all.size());
    Ranking ranking = rankingOf(node.site);
    if (ranking != null) {
      ranking.ranks = numbers(own, content -> content == Schema.Content.CACHE);
    }
    Kind kind = node.plan().kind();
    if (guesses.memory.isGuessed(node.site)) {
      return guesses.memory.before(step, node.site, own, guesses);
    }
    boolean counts = countsRounds(kind);
    if (!(counts || kind.equals(ForEach.KIND))
        || node.plan().ports().isEmpty()
        || !guesses.knowledge.isUnknown(node.plan().ports().get(0).source())) {
      return step;
    }
    int counter = numbers(own, content -> true)[0];
    int id = node.id();
    return run -> {
      if (counts && run.isRunning(id)) {
        run.numbers[counter] = (kind instanceof Loop ? 1L : 0L) + guesses.choose(2);
      } else if (!counts && run.numbers[counter] == 1) {
        // It is at the last of two items. With the first, there is one more to come.
        run.numbers[counter] = guesses.choose(2);
      }
      return step.tick(run);
    };
  }

  /**
   * Has a utility with unknown scores try its options in any order. Each next one is picked only
   * when it is needed, since there are too many orders to try them whole.
   */
  private final class Ranking {
    private final Site utility;
    private int[] ranks = {};
    private int first;

    Ranking(Site utility) {
      this.utility = utility;
    }

    /** The scores are the first ports, and are read in order. The margin follows. */
    InPort<Double> port(int index) {
      return frame -> {
        if (index == 0) {
          guesses.assume("the scores of " + utility.plan.name());
          first = guesses.choose(utility.children.length);
        }
        return index == first ? 1.0 : 0.0;
      };
    }

    int after(Run run, Site option, int status) {
      if (status == Codes.FAILURE || status == Codes.SKIPPED) {
        int[] left =
            IntStream.range(0, ranks.length)
                .filter(i -> i != option.index && run.numbers[ranks[i]] == 0)
                .toArray();
        if (left.length > 0) {
          run.numbers[ranks[left[guesses.choose(left.length)]]] = Double.doubleToLongBits(1);
        }
      }
      return status;
    }
  }

  private @Nullable Ranking rankingOf(@Nullable Site site) {
    return site != null && site.plan.has(Trait.RANKED) && guesses.knowledge.hasUnknownPort(site)
        ? rankings.computeIfAbsent(site, Ranking::new)
        : null;
  }

  /**
   * Gives a site's step, followed by the pick of the next option if it is one of such a utility.
   */
  Step asOption(Site site, Step step) {
    Ranking ranking = rankingOf(site.parent);
    return ranking == null ? step : run -> ranking.after(run, site, step.tick(run));
  }

  private static int[] numbers(List<Schema.Slot> slots, Predicate<Schema.Content> wanted) {
    return slots.stream()
        .filter(slot -> slot.array() == Schema.Array.NUMBERS && wanted.test(slot.content()))
        .mapToInt(Schema.Slot::index)
        .toArray();
  }
}
