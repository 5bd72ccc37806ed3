package dev.espalier;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.nodes.Timer;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Program;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.save.Restorer;
import dev.espalier.internal.state.TextCodec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets up a {@link Tree} with first values, listeners and other settings. It may build any number
 * of them.
 *
 * <pre>{@code
 * Tree tree =
 *     Tree.builder(drive.moveTo(GOAL))
 *         .set(GOAL, DOCK)
 *         .listener(ChangeLogger.to(System.out::println))
 *         .build();
 * }</pre>
 */
public final class TreeBuilder {
  private static final Run.Settings DEFAULTS =
      new Run.Settings(TreeClock.system(), null, TimeUnit.SECONDS.toNanos(5), true);

  private final @Nullable Node root;
  private final @Nullable TreeDefinition definition;
  private Run.Settings settings = DEFAULTS;
  private @Nullable Given given;
  private List<TreeListener> listeners = List.of();
  private @Nullable Stubs stubs;
  @Nullable Answers answers;
  private @Nullable Long seed;
  private @Nullable Snapshot saved;
  private List<TextCodec<?>> codecs = List.of();

  /**
   * A key from outside, and those before it. A swarm makes many builders, so they are kept small.
   */
  private record Given(Key<?> key, @Nullable Object value, @Nullable Given earlier) {}

  TreeBuilder(@Nullable Node root, @Nullable TreeDefinition definition) {
    this.root = root;
    this.definition = definition;
  }

  /**
   * Gives a key its first value.
   *
   * <pre>{@code
   * Tree.builder(drive.moveTo(GOAL)).set(GOAL, DOCK).build()
   * }</pre>
   */
  public <T> TreeBuilder set(Key<T> key, T value) {
    if (value == null) {
      throw new NullPointerException("the key '" + key.name() + "' cannot hold null");
    }
    given = new Given(key, value, given);
    return this;
  }

  /**
   * Promises the wiring check that your own code writes this key before a node reads it.
   *
   * <pre>{@code
   * Tree tree = Tree.builder(drive.moveTo(GOAL)).external(GOAL).build();
   * tree.post(GOAL, DOCK);
   * }</pre>
   */
  public TreeBuilder external(Key<?> key) {
    given = new Given(Objects.requireNonNull(key, "the key is null"), null, given);
    return this;
  }

  /**
   * Makes the tree take its time from this clock, and not from the system's.
   *
   * <pre>{@code
   * ManualClock clock = new ManualClock();
   * Tree tree = Tree.builder(root).clock(clock).build();
   * }</pre>
   */
  public TreeBuilder clock(TreeClock clock) {
    settings =
        new Run.Settings(
            Objects.requireNonNull(clock, "the clock is null"),
            settings.executor(),
            settings.stopLimit(),
            settings.haltOnExit());
    return this;
  }

  /**
   * Runs the tree's blocking actions on this executor, and not each on a new daemon thread. The
   * tree never shuts it down.
   *
   * <pre>{@code
   * Tree.builder(root).executor(Executors.newCachedThreadPool()).build()
   * }</pre>
   */
  public TreeBuilder executor(Executor executor) {
    settings =
        new Run.Settings(
            settings.clock(),
            Objects.requireNonNull(executor, "the executor is null"),
            settings.stopLimit(),
            settings.haltOnExit());
    return this;
  }

  /**
   * Sets how long the tree waits for an action to stop. It bounds the wait of {@link Tree#close},
   * that of the JVM's exit, and the time that a halted action may take to stop. It is five seconds
   * by default. An action's stop is timed by the tree's clock, which for this runs on in a pause;
   * the rest are in real time.
   *
   * <pre>{@code
   * Tree.builder(root).stopLimit(ofSeconds(10)).build()
   * }</pre>
   */
  public TreeBuilder stopLimit(Duration limit) {
    if (limit.isZero() || limit.isNegative()) {
      throw new IllegalArgumentException("the stop limit must be positive, not " + limit);
    }
    settings =
        new Run.Settings(
            settings.clock(), settings.executor(), Timer.nanosOf(limit), settings.haltOnExit());
    return this;
  }

  /**
   * Says whether the JVM's exit stops the tree, as it does by default. To that end a running tree
   * is kept in memory until it is halted or closed, which a game that drops its agents does not
   * want.
   *
   * <pre>{@code
   * Tree.builder(definition).haltOnExit(false).build()
   * }</pre>
   */
  public TreeBuilder haltOnExit(boolean halts) {
    settings = new Run.Settings(settings.clock(), settings.executor(), settings.stopLimit(), halts);
    return this;
  }

  /**
   * Fixes the tree's random choices: with the same seed and the same answers from its leaves, it
   * does the same again, on any JVM. Without a seed, each tree makes choices of its own.
   *
   * <pre>{@code
   * Tree.builder(definition).seed(42).build() // near seeds, such as 43, give unrelated runs
   * }</pre>
   */
  public TreeBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  /**
   * Makes the tree go on from a snapshot. It does as the saved tree would after {@link Tree#pause}
   * and {@link Tree#resume}: of the actions that were running, the restartable ones start again and
   * the rest fail. A tree that was saved paused or stopped is still so.
   *
   * <pre>{@code
   * Tree.builder(root).restore(Snapshot.readFrom(Path.of("mission.snapshot"))).build()
   * }</pre>
   *
   * <p>The snapshot's values replace those of {@link #set} and {@link #seed}. A value from outside
   * that had no {@linkplain #codec codec} is not in it, and must be set again. The tree may have
   * been edited, as long as what was running or remembered still has its place.
   */
  public TreeBuilder restore(Snapshot snapshot) {
    saved = Objects.requireNonNull(snapshot, "the snapshot is null");
    return this;
  }

  /**
   * Says how to store the values of a class, and of its subclasses, as text. Plain values, enums,
   * durations, and collections and records of those need no codec, except that records do on
   * Android. Of several that take a value, the latest counts.
   *
   * <pre>{@code
   * Tree.builder(root).codec(URI.class, URI::toString, URI::create).build()
   * }</pre>
   */
  public <T> TreeBuilder codec(
      Class<T> type, Function<? super T, String> toText, Function<String, ? extends T> fromText) {
    TextCodec<T> added =
        new TextCodec<>(
            Objects.requireNonNull(type, "the type is null"),
            Objects.requireNonNull(toText, "toText is null"),
            Objects.requireNonNull(fromText, "fromText is null"));
    codecs = Stream.<TextCodec<?>>concat(codecs.stream(), Stream.of(added)).toList();
    return this;
  }

  /**
   * Adds a listener, such as a logger, that is told what the tree does. Listeners hear each event
   * in the order in which they were added.
   *
   * <pre>{@code
   * Tree.builder(root).listener(ChangeLogger.to(System.out::println)).build()
   * }</pre>
   */
  public TreeBuilder listener(TreeListener added) {
    Objects.requireNonNull(added, "the listener is null");
    List<TreeListener> more = new ArrayList<>(listeners);
    more.add(added);
    listeners = more;
    return this;
  }

  /**
   * Replaces a generated node with a list of results, so that a test needs no hardware. Successive
   * ticks give these results, and the last repeats. Every use of the node is replaced, hooks
   * included.
   *
   * <pre>{@code
   * Tree.builder(root).stub(DriveNodes.MoveToNode.class, RUNNING, RUNNING, SUCCESS).build()
   * }</pre>
   */
  public TreeBuilder stub(Class<? extends Node> nodeClass, Status first, Status... later) {
    stubs().answer(nodeClass, Stream.concat(Stream.of(first), Arrays.stream(later)).toList());
    return this;
  }

  /**
   * Replaces a generated node, in a test, with one that writes this result whenever it succeeds.
   * Unless {@link #stub} gives it statuses, it always does.
   *
   * <pre>{@code
   * Tree.builder(root).stubResult(CameraNodes.FindCupNode.class, TABLE).build()
   * }</pre>
   */
  public TreeBuilder stubResult(Class<? extends Node> nodeClass, Object value) {
    return stubOutput(nodeClass, "result", value);
  }

  /**
   * Replaces a generated node, in a test, with one that writes this value to the named output
   * whenever it succeeds.
   *
   * <pre>{@code
   * Tree.builder(root).stubOutput(CameraNodes.FindCupNode.class, "x", 1.5).build()
   * }</pre>
   */
  public TreeBuilder stubOutput(Class<? extends Node> nodeClass, String port, Object value) {
    stubs().write(nodeClass, port, Objects.requireNonNull(value, "the value is null"));
    return this;
  }

  private Stubs stubs() {
    if (stubs == null) {
      stubs = new Stubs();
    }
    return stubs;
  }

  /**
   * Makes a tree with these settings.
   *
   * <pre>{@code
   * Tree tree = Tree.builder(root).build();
   * }</pre>
   *
   * @throws WiringException if it is miswired
   * @throws IllegalArgumentException if it cannot take the snapshot that it is to restore
   */
  public Tree build() {
    DryRun.once();
    TreeDefinition checked = definition != null ? definition : define();
    Run run = programOf(checked).newRun(settings, seed);
    run.objects = checked.objects;
    if (!codecs.isEmpty()) {
      run.notes().codecs = codecs;
    }
    if (given != null && given.earlier == null) {
      give(run, given);
    } else {
      for (Given each : inOrder()) {
        give(run, each);
      }
    }
    if (saved != null) {
      return restored(checked, run, saved);
    }
    return listeners.isEmpty() ? new Tree(checked, run) : Listeners.attach(listeners, checked, run);
  }

  private TreeDefinition define() {
    Node node = Objects.requireNonNull(root);
    List<Key<?>> supplied = new ArrayList<>();
    for (Given each : inOrder()) {
      supplied.add(each.key);
    }
    if (saved != null) {
      for (KeySpec<?> key : Restorer.keysFromOutside(saved.state, node.plan)) {
        supplied.add(new Key<>(key));
      }
    }
    return TreeDefinition.of(node, supplied.toArray(new Key<?>[0]));
  }

  /** Listeners come to a restored tree as to one in use, so that they hear what is running. */
  private Tree restored(TreeDefinition checked, Run run, Snapshot snapshot) {
    Restorer.restore(
        run, snapshot.state, inOrder().stream().<KeySpec<?>>map(each -> each.key.spec()).toList());
    Tree tree = new Tree(checked, run);
    try {
      listeners.forEach(listener -> Listeners.add(tree, listener));
    } catch (RuntimeException | Error refusal) {
      // The caller gets no tree to close, so a recorder's file would stay open.
      run.listeners.listeners().forEach(attached -> attached.closed(tree));
      throw refusal;
    }
    return tree;
  }

  private List<Given> inOrder() {
    List<Given> all = new ArrayList<>(0);
    for (Given each = given; each != null; each = each.earlier) {
      all.add(each);
    }
    Collections.reverse(all);
    return all;
  }

  private static void give(Run run, Given given) {
    if (given.value != null) {
      Keys.give(run, given.key.spec(), given.value);
    }
  }

  private Program programOf(TreeDefinition checked) {
    Program.Events events =
        listeners.isEmpty() ? Program.Events.NONE : Listeners.eventsFor(listeners, checked);
    Answers standIns = stubs == null ? answers : stubs.answers();
    if (standIns != null) {
      return checked.assemble(events, standIns);
    }
    NodeInfo unbound = checked.unbound;
    if (unbound != null) {
      throw new WiringException(
          List.of(
              new Problem(
                  Problem.Severity.ERROR,
                  unbound.path(),
                  unbound.place(),
                  unbound.name()
                      + " comes from unbound(), so it has no object to call. Bind one with of(...), or in a test give the node a stub.")));
    }
    return checked.program(events);
  }
}
