package dev.espalier.debug;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeClock;
import dev.espalier.TreeListener;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.OneTree;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A listener that counts and times each node's runs, and the overruns of {@link Tree#run}. It makes
 * {@link Tree#explain} tell the time spent. Read it between ticks; {@link #toString} is a table.
 *
 * <pre>{@code
 * Statistics statistics = new Statistics();
 * Tree.builder(root).listener(statistics).build().run(ofMillis(20));
 * System.out.println(statistics);
 * }</pre>
 */
public final class Statistics implements TreeListener {
  /**
   * The counts and times of one node: how often it ran, how that ended, and how long it took. Its
   * times include its children's, but for a clean-up that goes on after its halt.
   *
   * <pre>{@code
   * Statistics statistics = new Statistics();
   * Tree.builder(root).listener(statistics).build().run(ofMillis(20));
   * long failures = statistics.of("moveTo").failures();
   * }</pre>
   */
  public static final class Figures {
    private final long ticks;
    private final long starts;
    private final long successes;
    private final long failures;
    private final long skips;
    private final long halts;
    private final Duration active;
    private final Duration busy;
    private final Duration slowestTick;

    /** Takes the value of each accessor. */
    public Figures(
        long ticks,
        long starts,
        long successes,
        long failures,
        long skips,
        long halts,
        Duration active,
        Duration busy,
        Duration slowestTick) {
      this.ticks = ticks;
      this.starts = starts;
      this.successes = successes;
      this.failures = failures;
      this.skips = skips;
      this.halts = halts;
      this.active = active;
      this.busy = busy;
      this.slowestTick = slowestTick;
    }

    /** {@return how often it was ticked} */
    public long ticks() {
      return ticks;
    }

    /** {@return how many runs it began} */
    public long starts() {
      return starts;
    }

    /** {@return how many of them succeeded} */
    public long successes() {
      return successes;
    }

    /** {@return how many failed} */
    public long failures() {
      return failures;
    }

    /** {@return how many were skipped} */
    public long skips() {
      return skips;
    }

    /** {@return how many were halted} */
    public long halts() {
      return halts;
    }

    /** {@return the tree's time from the start to the end of each run, summed} */
    public Duration active() {
      return active;
    }

    /** {@return the real time that the ticking thread spent in it} */
    public Duration busy() {
      return busy;
    }

    /** {@return the longest that one tick of it took} */
    public Duration slowestTick() {
      return slowestTick;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Figures that
          && ticks == that.ticks
          && starts == that.starts
          && successes == that.successes
          && failures == that.failures
          && skips == that.skips
          && halts == that.halts
          && active.equals(that.active)
          && busy.equals(that.busy)
          && slowestTick.equals(that.slowestTick);
    }

    @Override
    public int hashCode() {
      return Objects.hash(
          ticks, starts, successes, failures, skips, halts, active, busy, slowestTick);
    }

    @Override
    public String toString() {
      return String.format(
          "Figures[ticks=%s, starts=%s, successes=%s, failures=%s, skips=%s, halts=%s, active=%s, busy=%s, slowestTick=%s]",
          ticks, starts, successes, failures, skips, halts, active, busy, slowestTick);
    }
  }

  private static final class Tally {
    long ticks;
    long starts;
    long successes;
    long failures;
    long skips;
    long halts;
    long active;
    long busy;
    long slowest;
    long enteredAt;
    long startedAt;
    long latestRun;
    boolean running;
  }

  private record Followed(Tree tree, List<Tally> tallies) {}

  private final TreeClock stopwatch;
  private final OneTree<Followed> followed = new OneTree<>("Statistics");
  private long overruns;
  private Duration worstOverrun = Duration.ZERO;

  /** Times ticks with the system's clock. */
  public Statistics() {
    this(TreeClock.system());
  }

  /** Times ticks with this clock. Runs are timed with the tree's. */
  Statistics(TreeClock stopwatch) {
    this.stopwatch = stopwatch;
  }

  /** {@return a node's figures so far} */
  public Figures of(NodeInfo node) {
    // This refuses a node of another definition, whose id would give some other node's figures.
    followed.get().tree.status(node);
    Tally tally = tally(node);
    return new Figures(
        tally.ticks,
        tally.starts,
        tally.successes,
        tally.failures,
        tally.skips,
        tally.halts,
        Duration.ofNanos(tally.active + (tally.running ? soFar(tally) : 0)),
        Duration.ofNanos(tally.busy),
        Duration.ofNanos(tally.slowest));
  }

  /** {@return the figures of the only node with this name or path} */
  public Figures of(String nameOrPath) {
    return of(followed.get().tree.definition().node(nameOrPath));
  }

  /** {@return how many ticks of {@link Tree#run} ended after the next was due} */
  public long overruns() {
    return overruns;
  }

  /** {@return how long the latest run of a node took, or has taken so far, if it ever ran} */
  public Optional<Duration> timeSpent(NodeInfo node) {
    Tally tally = tally(node);
    return tally.starts == 0
        ? Optional.empty()
        : Optional.of(Duration.ofNanos(tally.running ? soFar(tally) : tally.latestRun));
  }

  @Override
  public void attached(Tree tree) {
    Stream<Tally> tallies = Stream.generate(Tally::new).limit(tree.definition().size());
    followed.attach(() -> new Followed(tree, tallies.toList()));
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    Tally tally = tally(node);
    tally.starts++;
    tally.running = true;
    tally.startedAt = tree.nanoTime();
    nodeResumed(tree, node);
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    Tally tally = tally(node);
    tally.ticks++;
    tally.enteredAt = stopwatch.nanoTime();
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    Tally tally = tally(node);
    long took = stopwatch.nanoTime() - tally.enteredAt;
    tally.busy += took;
    tally.slowest = Math.max(tally.slowest, took);
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    nodeRunning(tree, node);
    Tally tally = endRun(node);
    switch (status) {
      case SUCCESS -> tally.successes++;
      case FAILURE -> tally.failures++;
      default -> tally.skips++;
    }
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    endRun(node).halts++;
  }

  @Override
  public void overran(Tree tree, Duration late) {
    overruns++;
    worstOverrun = late.compareTo(worstOverrun) > 0 ? late : worstOverrun;
  }

  /** {@return a table with one line per node, and a last line about overruns} */
  @Override
  public String toString() {
    return row("starts", "success", "failure", "skipped", "halted", "active", "busy", "slowest")
        + "node\n"
        + Render.indented(followed.get().tree.definition(), this::row, NodeInfo::name)
        + "overruns: "
        + overruns
        + (overruns == 0 ? "" : ", the worst by " + Text.duration(worstOverrun))
        + "\n";
  }

  private String row(NodeInfo node) {
    Figures it = of(node);
    return row(
        it.starts,
        it.successes,
        it.failures,
        it.skips,
        it.halts,
        Text.duration(it.active),
        Text.duration(it.busy),
        Text.duration(it.slowestTick));
  }

  private static String row(Object... cells) {
    return String.format(Locale.ROOT, "%8s ".repeat(5) + "%12s ".repeat(3) + " ", cells);
  }

  private Tally endRun(NodeInfo node) {
    Tally tally = tally(node);
    tally.latestRun = soFar(tally);
    tally.active += tally.latestRun;
    tally.running = false;
    return tally;
  }

  private long soFar(Tally tally) {
    return followed.get().tree.nanoTime() - tally.startedAt;
  }

  private Tally tally(NodeInfo node) {
    return followed.get().tallies.get(node.id());
  }
}
