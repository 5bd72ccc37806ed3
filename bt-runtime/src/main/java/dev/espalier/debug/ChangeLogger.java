package dev.espalier.debug;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.internal.record.Changes;
import dev.espalier.internal.record.OneTree;
import dev.espalier.internal.text.Captions;
import dev.espalier.internal.text.Text;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes one line whenever a node's status changes, and nothing while the tree does what it did on
 * the tick before. Lines are handed over on the ticking thread.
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
  private final OneTree<Changes> changes = new OneTree<>("ChangeLogger");
  private final Map<Key<?>, String> values = new HashMap<>();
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
    changes.attach(() -> new Changes(tree, new Lines(tree)));
    start = tree.nanoTime();
  }

  @Override
  public void tickStarted(Tree tree) {
    tick++;
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    changes.get().entered(node.id(), true);
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    changes.get().entered(node.id(), false);
  }

  @Override
  public void nodeWaits(Tree tree, NodeInfo node, String awaited) {
    changes.get().waits(node.id(), awaited);
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    changes.get().returned(node.id(), Status.RUNNING, null);
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    changes.get().returned(node.id(), status, cause);
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    changes.get().halted(node.id());
  }

  @Override
  public void keyChanged(Tree tree, Key<?> key) {
    if (withKeys) {
      String now = tree.blackboard().find(key).map(v -> "= " + Text.value(v)).orElse("is unset");
      if (!now.equals(values.put(key, now))) {
        log(tree, "  {" + key + "} " + now);
      }
    }
  }

  @Override
  public void overran(Tree tree, Duration late) {
    log(tree, "  overran its period by " + Text.duration(late));
  }

  @Override
  public void stopped(Tree tree, @Nullable TickException fault) {
    changes.get().forgetAll();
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
    changes.get().forgetAll();
    values.clear();
    log(tree, "  reset");
  }

  @Override
  public void rearmed(Tree tree) {
    log(tree, "  rearmed");
  }

  private final class Lines implements Changes.Sink {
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
        (mark == Mark.HALTED ? '!' : Captions.symbol(Changes.statusAfter(mark)))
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
