package dev.espalier.verify;

import dev.espalier.internal.action.StandIn;
import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.FinallyDo;
import dev.espalier.internal.nodes.Receive;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Assembler;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Dice;
import dev.espalier.internal.state.State;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Deadline;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.verify.graph.Choices;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The answers that the explorer runs the engine on. Each is a pick among all that it could be. */
final class Guesses implements Answers, Dice {
  final Query query;
  final Knowledge knowledge;
  final Choices choices = new Choices();
  final Watch watch;
  final GuessedMemory memory;
  final Trail trail;

  /** Is there only while one path is being retold. */
  final @Nullable Story story;

  /** Why a search on these answers can prove nothing. */
  final Set<String> uncovered = new LinkedHashSet<>();

  private final GuessedInputs inputs = new GuessedInputs(this);
  private final Map<Object, GuessedKey> keys = new HashMap<>();
  private final Map<String, LongVariable> inboxes = new HashMap<>();

  Guesses(
      Query query, Knowledge knowledge, Watch watch, GuessedMemory memory, @Nullable Story story) {
    this.memory = memory;
    this.query = query;
    this.knowledge = knowledge;
    this.watch = watch;
    this.story = story;
    this.trail = new Trail(this);
  }

  int choose(int ways) {
    int pick = choices.choose(ways);
    trail.notePick(pick);
    return pick;
  }

  void hear(Watch.Event.Type type, Site site) {
    if (story != null) {
      story.hear(type, site);
    }
    watch.hear(type, site, story);
  }

  /** Notes that the path under way depends on an unknown value. */
  void assume(String value) {
    if (story != null) {
      story.unknowns.add(value);
    }
  }

  void cannotCover(String value) {
    Site reader = trail.top();
    uncovered.add(
        (reader == null ? "a node" : query.cite(reader))
            + " reads "
            + value
            + ", which could be anything. Set its first value, or make it a constant.");
  }

  @Override
  public Step step(Assembly node) {
    Plan plan = node.plan();
    if (plan.has(Trait.UNKNOWN_TAG) && !plan.has(Trait.WRAPPER)) {
      uncovered.add(
          query.cite(node.site)
              + " is of an unknown kind, and was run as a sequence. Register it.");
    }
    if (plan.has(Trait.NAMES_KEYS_LATE)) {
      uncovered.add(
          query.cite(node.site)
              + " learns only as it runs which keys it uses. Name them in the file.");
    }
    if (knowledge.isGuessed(node.site)) {
      return StandIn.step(node, new GuessedLeaf(this, node));
    }
    if (plan.kind().equals(FinallyDo.KIND)) {
      return new FinallyDo(node.id(), node.child(0).step(), run -> {}, plan.has(Trait.RESTARTABLE));
    }
    return plan.code() instanceof InboxSpec<?> inbox
        ? inboxStep(node, inbox)
        : inputs.realStep(node);
  }

  /** A value may arrive at any moment, and then waits until it is taken. */
  private Step inboxStep(Assembly node, InboxSpec<?> inbox) {
    LongVariable pending =
        inboxes.computeIfAbsent(
            inbox.name(), unused -> node.assembler.schema.of(inbox).longVariable());
    GuessedKey into =
        node.plan().kind().equals(Receive.KIND) ? (GuessedKey) node.cell("key") : null;
    int id = node.id();
    return run -> {
      if (pending.get(run) == 0 && choose(2) == 1) {
        pending.set(run, 1);
        if (story != null) {
          story.tell("a value is sent to " + inbox.name());
        }
      }
      if (pending.get(run) == 0) {
        return run.settle(id, into == null ? Codes.FAILURE : Codes.RUNNING);
      }
      if (into != null) {
        pending.set(run, 0);
        into.setToAnything(run);
      }
      return run.settle(id, Codes.SUCCESS);
    };
  }

  @Override
  public Step around(Site site, Step step) {
    return inputs.asOption(site, trail.following(site, step));
  }

  @Override
  public InPort<?> input(Assembly node, PortUse port) {
    return inputs.bind(node, port);
  }

  @Override
  public @Nullable Cell<?> cell(Assembler assembler, KeySpec<?> key) {
    return knowledge.isUnknown(key) ? keyOf(assembler, key) : null;
  }

  GuessedKey keyOf(Assembler assembler, KeySpec<?> key) {
    return keys.computeIfAbsent(key.id(), unused -> new GuessedKey(this, key, assembler.schema));
  }

  @Override
  public Deadline deadline(Assembly node) {
    return new GuessedDeadline(this, node);
  }

  @Override
  public Dice dice(Assembler assembler) {
    return this;
  }

  /** The two ends lead every way that a comparison with a fraction can go. */
  @Override
  public double fraction(State run) {
    return choose(2) == 0 ? 0 : Math.nextDown(1.0);
  }

  @Override
  public int below(State run, int bound) {
    return choose(bound);
  }

  @Override
  public boolean drives() {
    return false;
  }
}
