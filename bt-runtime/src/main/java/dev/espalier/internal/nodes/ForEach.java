package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NOTHING;
import static dev.espalier.internal.check.Effect.PAUSE;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Cell;
import dev.espalier.ports.InPort;
import dev.espalier.ports.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * Runs its body for each item of a list, one round per tick, and fails as soon as a round does. It
 * works on a copy of the list, made as it starts.
 *
 * @param resuming whether a halt leaves it at its item
 * @param next the slot of the current item's index
 * @param unfinished the flag that is up from the start of a pass to its end, even over a halt
 * @param ran the flag that says a round of this pass was not skipped
 */
public record ForEach(
    int id,
    Branch body,
    InPort<List<?>> list,
    Cell<Object> item,
    boolean resuming,
    Variable<List<Object>> copy,
    int next,
    int unfinished,
    int ran)
    implements Step {
  private static final String RESUMING = "resuming";

  public static Plan plan(Source<?> list, KeySpec<?> item, Plan body) {
    return KIND.draft(List.of(body)).reads("list", list).port("item", Mode.WRITE, item).build();
  }

  public static Plan resuming(Plan forEach) {
    return forEach.edit().reads(RESUMING, new Source.Constant<>(true)).build();
  }

  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("forEach", Shape.DECORATOR)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          // The item is written before each round, and the list may be empty.
          Effect item = Effect.setting(flow.keys(Mode.WRITE));
          Effect round = item.then(flow.child(0).passed()).then(PAUSE);
          Outcomes last = flow.tick(0, round.anyTimes().then(item));
          return last.withSuccess(last.passed().or(NOTHING)).withRunning(last.running().or(round));
        }

        @Override
        public boolean placesOwnWrites() {
          return true;
        }

        @Override
        public Bypass bypass() {
          return Bypass.BY_SKIPPING;
        }

        @Override
        public Restart restart() {
          return Restart.SOMETIMES;
        }

        @Override
        public Step step(Assembly a) {
          boolean resuming = a.plan().port(RESUMING) != null;
          Schema.Slots slots = resuming ? a.slots() : a.progress();
          return new ForEach(
              a.id(),
              a.child(0),
              a.input("list"),
              a.cell("item"),
              resuming,
              slots.variable(),
              slots.newNumber(),
              slots.newByte(),
              slots.newByte());
        }
      };

  @Override
  public int tick(Run run) {
    List<Object> items = prepareRound(run);
    if (items.isEmpty()) {
      return finish(run, SUCCESS);
    }
    int status = body.step().tick(run);
    if (status == FAILURE) {
      return finish(run, FAILURE);
    }
    if (status != RUNNING) {
      run.setFlag(ran, run.flag(ran) || status == SUCCESS);
      run.numbers[next] = run.numbers[next] + 1;
      if (run.numbers[next] == items.size()) {
        return finish(run, run.flag(ran) ? SUCCESS : SKIPPED);
      }
    }
    return run.settle(id, RUNNING);
  }

  private List<Object> prepareRound(Run run) {
    try {
      if (run.begin(id) && !(resuming && run.flag(unfinished))) {
        startPass(run);
      }
      List<Object> items = Objects.requireNonNull(copy.get(run));
      if (!items.isEmpty() && !run.isRunning(body.id())) {
        item.set(
            run,
            Objects.requireNonNull(
                items.get((int) run.numbers[next]), "an item of the list is null"));
      }
      return items;
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }

  /** Reuses the copy, and avoids an iterator where it can, so that a pass allocates nothing. */
  private void startPass(Run run) {
    List<?> source = list.get(run);
    List<Object> items = copy.get(run);
    if (items == null) {
      items = new ArrayList<>();
      copy.set(run, items);
    }
    items.clear();
    if (source instanceof RandomAccess) {
      for (int i = 0; i < source.size(); i++) {
        items.add(source.get(i));
      }
    } else {
      items.addAll(source);
    }
    run.numbers[next] = 0;
    run.setFlag(ran, false);
    run.setFlag(unfinished, true);
  }

  private int finish(Run run, int status) {
    // A pass that is over leaves nothing for a snapshot to hold.
    Objects.requireNonNull(copy.get(run)).clear();
    run.numbers[next] = 0;
    run.setFlag(ran, false);
    run.setFlag(unfinished, false);
    return run.settle(id, status);
  }
}
