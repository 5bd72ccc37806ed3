package dev.espalier.verify;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.internal.life.Backstage;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.nodes.ForEach;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.run.Waits;
import dev.espalier.internal.state.Schema;
import dev.espalier.testing.ManualClock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One real tree that runs on guesses, and that can be put back to an earlier state. */
final class Machine implements AutoCloseable {
  /** A state between two ticks in which nothing is stopping, cleaning up or waiting. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Saved(
      byte[] state,
      long[] numbers,
      @Nullable Object[] references,
      BitSet flags,
      Map<Integer, Throwable> causes) {}

  final Guesses guesses;
  final Fingerprint fingerprint;
  final Now now;
  final ManualClock clock = new ManualClock();
  private final Tree tree;
  private final Run run;

  /** The slots in which a {@code forEach} keeps its copy of the list, which it changes in place. */
  private final int[] lists;

  Machine(Guesses guesses, List<TreeListener> listeners) {
    this.guesses = guesses;
    Query query = guesses.query;
    TreeBuilder builder =
        Tree.builder(query.definition())
            .clock(clock)
            .haltOnExit(false)
            .stopLimit(ChronoUnit.FOREVER.getDuration())
            .listener(new Halts());
    listeners.forEach(builder::listener);
    query.given().forEach(given -> given.giveTo(builder));
    tree = Backstage.api().answering(builder, guesses).build();
    run = Backstage.api().run(tree);
    // Specialising would assemble the program again, with guesses of its own.
    run.program.root = run.program.warmUp.plain;
    fingerprint = new Fingerprint(guesses, run);
    guesses.trail.readWith(fingerprint);
    now = new Now(guesses.watch, guesses.knowledge, run);
    lists =
        run.program.schema.slots().stream()
            .filter(
                slot ->
                    slot.array() == Schema.Array.REFERENCES
                        && slot.owner() instanceof Site site
                        && site.plan.kind().equals(ForEach.KIND))
            .mapToInt(Schema.Slot::index)
            .toArray();
    guesses.watch.reset();
  }

  /** A guessed leaf tells of its own halt, since only it knows whether it had started. */
  private final class Halts implements TreeListener {
    @Override
    public void nodeHalted(Tree halted, NodeInfo node) {
      Site site = Bridge.api().site(node).face();
      if (!guesses.choices.isCoasting() && !guesses.knowledge.isGuessed(site)) {
        guesses.hear(Watch.Event.Type.HALTED, site);
      }
    }

    @Override
    public void nodeWaits(Tree waiting, NodeInfo node, String awaited) {
      if (guesses.story != null) {
        guesses.story.tell(node.name() + " waits for " + awaited);
      }
    }
  }

  /** Does one tick. Gives the bug that stopped the tree, if one did. */
  @Nullable TickException tick() {
    guesses.watch.forgetEvents();
    guesses.trail.beginTick();
    try {
      if (hasFinished() && isUnsettled() && (guesses.query.once() || guesses.choose(2) == 1)) {
        tree.settle();
      } else {
        tree.tick();
      }
    } catch (TickException bug) {
      return bug;
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the exploration was interrupted");
    }
    fingerprint.ageAllDeadlines();
    return null;
  }

  boolean hasFinished() {
    return !run.isRunning(0);
  }

  Status status() {
    return tree.status();
  }

  boolean isUnsettled() {
    return run.mailbox().isUnsettled();
  }

  int bytesOfSaved() {
    return 150 + run.state.length + 8 * run.numbers.length + 8 * run.references.length;
  }

  Saved save() {
    Map<Integer, Throwable> causes = guesses.knowledge.causesMatter ? new HashMap<>() : Map.of();
    for (int id = 0; guesses.knowledge.causesMatter && id < run.program.layout.sites.length; id++) {
      Site site = run.program.layout.sites[id];
      Throwable cause = site.face().equals(site) ? Inspection.cause(run, site) : null;
      if (cause != null) {
        causes.put(id, cause);
      }
    }
    return new Saved(
        run.state.clone(),
        run.numbers.clone(),
        withOwnLists(run.references.clone()),
        (BitSet) guesses.watch.flags.clone(),
        causes);
  }

  /** Ends the path under way, which the choices must then begin anew. */
  void dropPath() {
    guesses.choices.coast();
    if (tree.isStopped()) {
      tree.rearm();
    }
    if (isUnsettled()) {
      // No real run has this halt, so what a hook throws in it is no finding.
      var unused = Halting.haltEverything(run, null);
      for (Straggler.Stop stop : run.mailbox().stops()) {
        stop.letGo();
      }
    }
    Waits.endAll(run);
  }

  void restore(Saved saved) {
    System.arraycopy(saved.state, 0, run.state, 0, run.state.length);
    System.arraycopy(saved.numbers, 0, run.numbers, 0, run.numbers.length);
    System.arraycopy(saved.references, 0, run.references, 0, run.references.length);
    withOwnLists(run.references);
    saved.causes.forEach(run::fail);
    guesses.watch.flags.clear();
    guesses.watch.flags.or(saved.flags);
  }

  private @Nullable Object[] withOwnLists(@Nullable Object[] references) {
    for (int slot : lists) {
      if (references[slot] instanceof List<?> items) {
        references[slot] = new ArrayList<>(items);
      }
    }
    return references;
  }

  @Override
  public void close() {
    guesses.choices.coast();
    try {
      tree.close();
    } catch (TickException bug) {
      // A custom node's halt has thrown. No claim is about closing.
    }
  }
}
