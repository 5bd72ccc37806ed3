package dev.espalier.internal.run;

import dev.espalier.Key;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.state.Generator;
import dev.espalier.internal.state.KeySlot;
import dev.espalier.internal.state.Reserve;
import dev.espalier.internal.state.Schema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The code of a tree and the schema of its state, shared by all of its instances. */
public final class Program {
  /**
   * What a program reports. It holds no trace of the rest.
   *
   * @param traced whether it shows its changes and its answers to a {@link Traced trace}
   * @param keys the layout's keys as listeners know them, if it reports their changes
   */
  public record Events(boolean treeTicks, boolean nodeTicks, boolean traced, List<Key<?>> keys) {
    public static final Events NONE = new Events(false, false, false, List.of());

    boolean keyChanges() {
      return !keys.isEmpty();
    }

    // Written out, as a record's own methods cost a cold JVM tens of milliseconds.
    @Override
    public boolean equals(Object other) {
      return other instanceof Events that
          && treeTicks == that.treeTicks
          && nodeTicks == that.nodeTicks
          && traced == that.traced
          && keys.equals(that.keys);
    }

    @Override
    public int hashCode() {
      return Objects.hash(treeTicks, nodeTicks, traced, keys.size());
    }
  }

  /**
   * A step that a tick may start at. It is a class because that first call goes to every tree in
   * the JVM, and a call through a class costs less than one through an interface.
   */
  public abstract static class Root implements Step {
    @Override
    public abstract int tick(Run run);
  }

  private static final class Plain extends Root {
    private final Step step;

    Plain(Step step) {
      this.step = step;
    }

    @Override
    public int tick(Run run) {
      return step.tick(run);
    }
  }

  /** A larger tree would fill the JVM's code cache with classes of its own. */
  private static final int MAX_SPECIALISED_SITES = 20_000;

  public final Layout layout;
  public final Schema schema;
  public final Events events;
  public final Answers answers;
  public final Step.@Nullable Haltable[] haltables;
  public final List<Object> fixedOwners;
  public final WarmUp warmUp;
  final Map<Object, KeySlot> keys;
  final @Nullable Inboxes inboxes;
  public final @Nullable Generator dice;

  /** Read and replaced without a lock: steps are immutable, and every form works on one state. */
  public Root root;

  /**
   * Assembles a program.
   *
   * @param whenHot is called on a thread of its own, to replace the root with a faster one
   */
  public Program(Layout layout, Events events, Answers answers, Consumer<Program> whenHot) {
    this.layout = layout;
    this.events = events;
    this.answers = answers;
    Assembler assembler = new Assembler(layout, events, answers);
    Step step = assembler.assemble();
    warmUp = new WarmUp(this, step, new Plain(step), whenHot);
    root = layout.sites.length <= MAX_SPECIALISED_SITES && !layout.isTall ? warmUp : warmUp.plain;
    schema = assembler.schema;
    keys = assembler.keys;
    inboxes = assembler.inboxes;
    dice = assembler.generator;
    haltables = assembler.haltables;
    fixedOwners = List.copyOf(assembler.fixedOwners);
    Reserve.refill();
  }

  /** Makes an instance. With no seed, its random choices are its own. */
  public Run newRun(Run.Settings settings, @Nullable Long seed) {
    Run run = new Run(this, settings);
    if (inboxes != null) {
      inboxes.open(run);
    }
    if (dice != null) {
      dice.seed(run, seed);
    }
    return run;
  }
}
