package dev.espalier.debug;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.internal.life.Backstage;
import dev.espalier.internal.record.RecordedState;
import dev.espalier.internal.text.Captions;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.Follower;
import dev.espalier.internal.trace.KeyWriter;
import dev.espalier.internal.trace.OneTree;
import dev.espalier.internal.trace.Sample;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A listener that writes one line whenever a node's status changes. It writes nothing while the
 * tree does what it did on the tick before. Lines are handed over on the ticking thread.
 *
 * <pre>{@code
 * Tree.builder(root).listener(ChangeLogger.to(System.out::println)).build()
 * }</pre>
 */
public final class ChangeLogger implements TreeListener {
  private final Consumer<String> lines;
  private final Predicate<NodeInfo> wanted;
  private final boolean withKeys;
  private final boolean stamped;
  private final OneTree<Lines> follower = new OneTree<>("ChangeLogger");
  private final Map<Key<?>, String> values = new HashMap<>();
  private final List<Sample> samples = new ArrayList<>();
  private long start;
  private long tick;

  private ChangeLogger(
      Consumer<String> lines, Predicate<NodeInfo> wanted, boolean withKeys, boolean stamped) {
    this.lines = lines;
    this.wanted = wanted;
    this.withKeys = withKeys;
    this.stamped = stamped;
  }

  /** {@return a logger of all nodes} */
  public static ChangeLogger to(Consumer<String> lines) {
    return new ChangeLogger(lines, node -> true, false, true);
  }

  /** {@return a logger like this one that tells only of these nodes} */
  public ChangeLogger only(Predicate<NodeInfo> nodes) {
    return new ChangeLogger(lines, wanted.and(nodes), withKeys, stamped);
  }

  /** {@return a logger like this one that tells only of leaves} */
  public ChangeLogger leavesOnly() {
    return only(node -> node.children().isEmpty());
  }

  /** {@return a logger like this one that also tells when a key gets another value} */
  public ChangeLogger withKeys() {
    return new ChangeLogger(lines, wanted, true, stamped);
  }

  /** {@return a logger like this one that leaves out time and tick, for a log that has its own} */
  public ChangeLogger withoutStamps() {
    return new ChangeLogger(lines, wanted, withKeys, false);
  }

  @Override
  public void attached(Tree tree) {
    follower.attach(() -> new Lines(tree));
    start = tree.nanoTime();
    new ChangeLogger(line -> {}, node -> true, true, stamped).rehearse(tree);
    Backstage.api().trace(tree).add(follower.get());
  }

  /** Loads what the lines take, which would otherwise hold up the first tick that has each. */
  private void rehearse(Tree tree) {
    Lines unheard = new Lines(tree);
    for (NodeInfo node : tree.definition().nodes()) {
      if (node.id() == 0 || !node.ports().isEmpty()) {
        unheard.changed(node.id(), Mark.HALTED, Text.cause(new IllegalStateException("\n")));
        if (node.id() > 0) {
          break;
        }
      }
    }
    unheard.waits(0, "nothing");
    unheard.written(
        0, Key.of("key", Object.class), new Sample().of(List.of(Duration.ZERO)), KeyWriter.PORT);
    overran(tree, Duration.ZERO);
  }

  @Override
  public void detached(Tree tree) {
    Backstage.api().trace(tree).remove(follower.get());
  }

  @Override
  public void tickStarted(Tree tree) {
    tick++;
  }

  @Override
  public void overran(Tree tree, Duration late) {
    log(tree, "  overran its period by " + Text.duration(late));
  }

  @Override
  public void stopped(Tree tree, @Nullable TickException fault) {

    log(tree, fault == null ? "  stopped" : "  stopped: " + fault.getMessage());
  }

  @Override
  public void paused(Tree tree) {
    log(tree, "  paused");
  }

  @Override
  public void resumed(Tree tree) {
    log(tree, "  resumed");
  }

  @Override
  public void reset(Tree tree) {
    samples.clear();
    values.clear();
    log(tree, "  reset");
  }

  @Override
  public void rearmed(Tree tree) {
    log(tree, "  rearmed");
  }

  private final class Lines implements Follower {
    private final Tree tree;

    Lines(Tree tree) {
      this.tree = tree;
    }

    @Override
    public void changed(int node, Mark mark, String cause) {
      if (mark != Mark.IDLE) {
        log(tree, node, mark, mark + (cause.isEmpty() ? "" : ": " + cause));
      }
    }

    @Override
    public void waits(int node, String awaited) {
      log(tree, node, Mark.RUNNING, awaited.isEmpty() ? "waits no longer" : "waits for " + awaited);
    }

    @Override
    public void written(int index, Key<?> key, Sample value, KeyWriter writer) {
      while (withKeys && samples.size() <= index) {
        samples.add(new Sample());
      }
      if (withKeys && (samples.get(index).changeTo(value) || value.type == Sample.UNSET)) {
        Object held = Sample.box(value.type, value.bits, value.object);
        String now = held == null ? "is unset" : "= " + Text.value(held);
        if (!now.equals(values.put(key, now))) {
          log(tree, "  {" + key + "} " + now);
        }
      }
    }
  }

  private void log(Tree tree, int id, Mark mark, String news) {
    NodeInfo node = tree.definition().nodes().get(id);
    if (!wanted.test(node)) {
      return;
    }
    String ports =
        node.ports().stream()
            .map(port -> Captions.port(tree, port))
            .collect(Collectors.joining(", "));
    log(
        tree,
        (mark == Mark.HALTED ? '!' : Captions.symbol(RecordedState.statusAfter(mark)))
            + " "
            + node.path()
            + (ports.isEmpty() ? "" : "(" + ports + ")")
            + "  "
            + news);
  }

  private void log(Tree tree, String what) {
    double seconds = (tree.nanoTime() - start) / 1e9;
    String stamp = stamped ? String.format(Locale.ROOT, "%8.3f s  tick %-5d ", seconds, tick) : "";
    lines.accept(stamp + Text.printable(what));
  }
}
