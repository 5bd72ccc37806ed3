package dev.espalier.verify;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.internal.action.Failures;
import dev.espalier.internal.action.StandIn;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.CauseInto;
import dev.espalier.internal.nodes.RecoverOn;
import dev.espalier.internal.nodes.UserKind;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.StandInException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives, in turn, each answer that one use of a leaf could give. */
final class GuessedLeaf implements StandIn.Leaf {
  private record Output(GuessedKey key, PortUse.Mode mode) {}

  private final Guesses guesses;
  private final Site site;

  /** RUNNING comes first, since that is the quickest way to the end of a tick. */
  private final int[] statuses;

  private final List<StandInException> causes = new ArrayList<>();
  private final List<Output> outputs = new ArrayList<>();
  private final @Nullable Fact tie;

  /** What decides the answer of a built-in leaf, such as a script. */
  private final List<String> unknownKeys = new ArrayList<>();

  private boolean threw;

  GuessedLeaf(Guesses guesses, Assembly node) {
    this.guesses = guesses;
    site = node.site;
    Set<Status> answers = answers();
    statuses =
        Stream.of(RUNNING, SUCCESS, FAILURE, SKIPPED)
            .filter(answers::contains)
            .mapToInt(Codes::of)
            .toArray();
    tie = forThisLeaf(guesses.query.ties());
    if (answers.contains(FAILURE)
        && site.plan.has(Trait.GENERATED)
        && site.plan.role() == NodeInfo.Role.ACTION) {
      addCauses(node.assembler.layout);
    }
    for (PortUse port : site.plan.ports()) {
      KeySpec<?> read = port.source().key();
      if (!Answers.callsUser(site.plan) && read != null && guesses.knowledge.isUnknown(read)) {
        unknownKeys.add("{" + read.name() + "}");
      }
      if (port.mode().changesKey()
          && node.cell(port.name()) instanceof GuessedKey key
          && key.keepsAnything()) {
        outputs.add(new Output(key, port.mode()));
      }
    }
  }

  private <T> @Nullable T forThisLeaf(Map<Selector, T> bySelector) {
    T last = null;
    for (Map.Entry<Selector, T> entry : bySelector.entrySet()) {
      last = guesses.watch.sitesOf(entry.getKey()).contains(site) ? entry.getValue() : last;
    }
    return last;
  }

  private Set<Status> answers() {
    Plan plan = site.plan;
    Set<Status> allowed = EnumSet.of(RUNNING, SUCCESS, FAILURE, SKIPPED);
    allowed.removeIf(
        status ->
            switch (status) {
              case RUNNING -> plan.has(Trait.INSTANT);
              case SUCCESS -> plan.actsAs(Trait.ENDLESS);
              case FAILURE -> plan.actsAs(Trait.INFALLIBLE);
              default -> !plan.has(Trait.SKIPPABLE);
            });
    Set<Status> wanted = forThisLeaf(guesses.query.answers());
    if (wanted == null) {
      allowed.remove(SKIPPED);
      return allowed;
    }
    if (!allowed.containsAll(wanted)) {
      throw new IllegalArgumentException(
          guesses.query.cite(site) + " can give only " + allowed + ", and not all of " + wanted);
    }
    return wanted;
  }

  /** One exception for each type that a node which may see it asks about. */
  private void addCauses(Layout layout) {
    Set<Class<?>> types = new LinkedHashSet<>();
    // Whoever waits for a clean-up fails with its cause, wherever that node is.
    if (site.inCleanUp) {
      Arrays.stream(layout.sites).forEach(each -> addAskedType(each.plan, types));
    }
    for (Site branch = site; branch.parent != null; branch = branch.parent) {
      if (branch.index == 0) {
        addAskedType(branch.parent.plan, types);
      }
    }
    Failures failures = ((UserKind) site.plan.kind()).failures;
    // A future declares nothing, and so may end with any checked exception.
    types.removeIf(type -> site.plan.has(Trait.INSTANT) && !failures.mayInclude(type));
    if (StandIn.isSlowToHalt(site.plan)) {
      // An exception runs the stop hooks, as a plain FAILURE does not.
      types.add(Exception.class);
    }
    types.forEach(
        type ->
            causes.add(
                new StandInException(StandInException.lineageOf(type), type.getSimpleName())));
  }

  private static void addAskedType(Plan plan, Set<Class<?>> types) {
    if (plan.kind().equals(RecoverOn.KIND) && plan.code() instanceof Class<?> type) {
      types.add(type);
    } else if (plan.kind().equals(CauseInto.KIND)) {
      types.add(Objects.requireNonNull(plan.ports().get(0).source().key()).rawType());
    }
  }

  @Override
  public int answer(Run run, boolean starting) throws StandInException {
    threw = false;
    if (starting) {
      guesses.hear(Watch.Event.Type.STARTED, site);
      if (site.plan.has(Trait.BLOCKING)) {
        // However quick the call, its result is an input of a later tick.
        write(run, Codes.RUNNING);
        return Codes.RUNNING;
      }
    }
    if (tie != null) {
      return Codes.of(guesses.watch.holds(tie));
    }
    if (guesses.story != null && statuses.length > 1) {
      unknownKeys.forEach(guesses::assume);
    }
    int pick = guesses.choose(statuses.length + causes.size());
    int status = pick < statuses.length ? statuses[pick] : Codes.FAILURE;
    write(run, status);
    if (pick >= statuses.length) {
      threw = true;
      StandInException cause = causes.get(pick - statuses.length);
      if (guesses.story != null) {
        guesses.story.tell(site, "throws " + cause);
      }
      throw cause;
    }
    return status;
  }

  /**
   * A generated node writes its result only as it succeeds. Anything else may be written at any
   * time.
   */
  private void write(Run run, int status) {
    for (int i = 0; i < outputs.size(); i++) {
      Output output = outputs.get(i);
      boolean promised = output.mode == PortUse.Mode.WRITE;
      if (promised && (status == Codes.SUCCESS || status == Codes.SKIPPED)) {
        output.key.setToAnything(run);
      } else if (!(promised && site.plan.has(Trait.GENERATED)) && guesses.choose(2) == 1) {
        if (output.mode == PortUse.Mode.UNSET) {
          output.key.unset(run);
        } else {
          output.key.setToAnything(run);
        }
      }
    }
  }

  @Override
  public void cutShort(Run run) {
    if (!threw) {
      guesses.hear(Watch.Event.Type.HALTED, site);
    }
    threw = false;
  }

  @Override
  public boolean isStopped() {
    boolean stopped = guesses.choose(2) == 0;
    if (!stopped && guesses.story != null) {
      guesses.story.tell(site, "is still stopping");
    }
    return stopped;
  }
}
