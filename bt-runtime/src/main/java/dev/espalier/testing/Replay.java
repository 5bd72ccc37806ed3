package dev.espalier.testing;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Recording;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.record.Archive;
import dev.espalier.internal.replay.Difference;
import dev.espalier.internal.replay.Rerun;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a tree again on a recording, and finds the first place where it does something else. It is
 * given all that came into the recorded tree. No leaf, hook or supplier of yours is called, so
 * unbound nodes will do. Custom parents run for real.
 *
 * <pre>{@code
 * try (Recording recording = Recording.open(file)) {
 *   Replay.of(recording, root).run().divergence().ifPresent(System.out::println);
 * }
 * }</pre>
 */
public final class Replay {
  private final Archive archive;
  private final TreeDefinition definition;
  private final List<Consumer<TreeBuilder>> codecs;

  private Replay(Archive archive, TreeDefinition definition, List<Consumer<TreeBuilder>> codecs) {
    this.archive = archive;
    this.definition = definition;
    this.codecs = codecs;
  }

  /**
   * Sets up a replay on a tree, which may have been edited since. Its keys get their values from
   * the recording.
   *
   * @throws IllegalArgumentException if the recording lacks part of what came into its tree; the
   *     message says why
   * @throws dev.espalier.WiringException if the tree is miswired
   */
  public static Replay of(Recording recording, Node root) {
    Plan plan = Bridge.api().plan(Objects.requireNonNull(root, "the root is null"));
    List<Key<?>> keys = new ArrayList<>();
    if (plan.size() <= Layout.MAX_NODES && plan.depth() <= Layout.MAX_DEPTH) {
      new Layout(plan).keys().forEach(key -> keys.add(Bridge.api().key(key)));
    }
    return of(recording, TreeDefinition.of(root, keys.toArray(new Key<?>[0])));
  }

  /**
   * Sets up a replay on a checked tree, such as one from an XML file.
   *
   * @throws IllegalArgumentException if the recording lacks part of what came into its tree; the
   *     message says why
   */
  public static Replay of(Recording recording, TreeDefinition definition) {
    Archive archive = Archive.of(Objects.requireNonNull(recording, "the recording is null"));
    String lack = whatIsLacking(archive);
    if (lack != null) {
      throw new IllegalArgumentException("this recording cannot be replayed: " + lack);
    }
    return new Replay(
        archive, Objects.requireNonNull(definition, "the definition is null"), List.of());
  }

  private static @Nullable String whatIsLacking(Archive archive) {
    if (archive.format == 1) {
      return "it is in format 1, which holds changes of status but not what the leaves answered."
          + " Record the tree again with this release.";
    }
    if (archive.preface.start().late()) {
      return "its recorder was attached to a tree that had already been ticked."
          + " Give the recorder to the tree's builder.";
    }
    if (archive.gaps.isEmpty()) {
      return null;
    }
    Recording.Gap gap = archive.gaps.get(0);
    return gap.from() == 0 && gap.to() == archive.firstTick()
        ? "its beginning was dropped, up to tick "
            + gap.to()
            + ". Give Recorder.inMemory more bytes, or record to a file."
        : String.format(
            "it has a gap from tick %s to tick %s, where the disk fell behind. Record to a faster one.",
            gap.from(), gap.to());
  }

  /**
   * Gives a replay like this one that can read the values of a class, which the recorded tree's
   * {@linkplain TreeBuilder#codec builder had a codec for}. It is needed only if a node decides by
   * such a value.
   */
  public <T> Replay codec(
      Class<T> type, Function<? super T, String> toText, Function<String, ? extends T> fromText) {
    List<Consumer<TreeBuilder>> more = new ArrayList<>(codecs);
    more.add(builder -> builder.codec(type, toText, fromText));
    return new Replay(archive, definition, more);
  }

  /**
   * Replays the recording, as far as it goes, on a new instance of the tree. It takes no real time.
   *
   * @throws IllegalStateException if a node decides by a value that had no codec, so that the
   *     replay cannot go on; the message names the tick, the node and the value
   * @throws IllegalArgumentException if the recorded tree was restored from a snapshot that this
   *     one cannot take
   */
  public Result run() {
    TreeBuilder builder = Tree.builder(definition);
    codecs.forEach(codec -> codec.accept(builder));
    // An interrupt would end the first tick, as it does any tree's.
    boolean interrupted = Thread.interrupted();
    try {
      Rerun rerun = new Rerun(archive, definition, builder);
      Difference difference = rerun.run();
      return new Result(rerun.ticks(), difference == null ? null : new Divergence(difference));
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /**
   * Says whether a replayed tree did just what the recorded one did. It prints as a sentence.
   *
   * <pre>{@code
   * Replay.Result result = Replay.of(recording, root).run();
   * assertTrue(result.divergence().isEmpty(), result.toString());
   * }</pre>
   */
  public static final class Result {
    private final long ticks;
    private final @Nullable Divergence divergence;

    private Result(long ticks, @Nullable Divergence divergence) {
      this.ticks = ticks;
      this.divergence = divergence;
    }

    /** {@return where the tree first did something else, if it ever did} */
    public Optional<Divergence> divergence() {
      return Optional.ofNullable(divergence);
    }

    /** {@return how many ticks were replayed, the one that diverged included} */
    public long ticks() {
      return ticks;
    }

    @Override
    public String toString() {
      return divergence == null ? "No divergence in " + ticks + " ticks." : divergence.toString();
    }
  }

  /**
   * The first place at which a tree does something else than the recorded one did.
   *
   * <pre>{@code
   * Replay.of(recording, root).run().divergence().map(Replay.Divergence::node)
   * }</pre>
   */
  public static final class Divergence {
    private final Difference difference;

    private Divergence(Difference difference) {
      this.difference = difference;
    }

    /** {@return the tick, numbered as in the recording: the first is 1} */
    public long tick() {
      return difference.tick();
    }

    /** {@return the node's path; in the recorded tree, if only that one came to it} */
    public String node() {
      return difference.node();
    }

    /** {@return the tick, the node, and what each of the trees did there} */
    @Override
    public String toString() {
      return Text.printable(
          String.format(
              "At tick %s, at %s: the recorded tree %s, but this one %s.",
              tick(), node(), difference.recorded(), difference.replayed()));
    }
  }
}
