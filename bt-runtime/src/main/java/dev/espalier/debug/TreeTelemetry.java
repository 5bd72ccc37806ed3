package dev.espalier.debug;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.OneTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A listener that shows what a tree is doing on a dashboard. That is anything which takes a name
 * and a text, such as {@code SmartDashboard::putString}.
 *
 * <pre>{@code
 * Tree.builder(root).listener(TreeTelemetry.to("Auto", telemetry::addData)).build()
 * }</pre>
 *
 * <ul>
 *   <li>{@code Auto/status} is the root's status.
 *   <li>{@code Auto/running} is the path of each innermost node that is running.
 *   <li>{@code Auto/lastFailure} is the path of the node behind the latest failure, and its
 *       exception. A condition counts only if it ends the tree, or a node that was running.
 *   <li>{@code Auto/keys/goal} is the value of the key {@code goal}.
 * </ul>
 *
 * <p>Each is empty where there is nothing to show. All are given after each tick, since some
 * dashboards forget them between loops, and after a halt.
 */
public final class TreeTelemetry implements TreeListener {
  private static final int STATUS = 0;
  private static final int RUNNING = 1;
  private static final int LAST_FAILURE = 2;
  private static final int FIRST_KEY = 3;

  private final String prefix;
  private final BiConsumer<String, String> sink;
  private final OneTree<Entries> entries = new OneTree<>("TreeTelemetry");

  private TreeTelemetry(String prefix, BiConsumer<String, String> sink) {
    this.prefix = prefix;
    this.sink = sink;
  }

  /**
   * Makes the listener for one tree.
   *
   * @param name what the names of the entries begin with, before a slash
   * @param sink takes each entry's name and text, on the ticking thread
   */
  public static TreeTelemetry to(String name, BiConsumer<String, String> sink) {
    return new TreeTelemetry(
        Objects.requireNonNull(name, "the name is null") + "/",
        Objects.requireNonNull(sink, "the sink is null"));
  }

  @Override
  public void attached(Tree tree) {
    entries.attach(() -> new Entries(tree));
  }

  @Override
  public void tickStarted(Tree tree) {
    entries.get().ticking = true;
  }

  @Override
  public void tickEnded(Tree tree, Status status) {
    entries.get().publish(status);
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    entries.get().deciders[node.id()] = null;
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    entries.get().deciders[node.id()] = null;
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    entries.get().setRunning(node, true);
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    if (status == Status.FAILURE) {
      entries.get().failed(node, cause);
    }
    entries.get().setRunning(node, false);
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    Entries all = entries.get();
    all.setRunning(node, false);
    if (node.id() == 0 && !all.ticking) {
      all.publish(Status.IDLE);
    }
  }

  @Override
  public void keyChanged(Tree tree, Key<?> key) {
    entries.get().keysChanged = true;
  }

  @Override
  public void stopped(Tree tree, @Nullable TickException fault) {
    if (fault != null) {
      entries.get().blamed = null;
      entries.get().texts[LAST_FAILURE] = Text.printable(String.valueOf(fault.getMessage()));
    }
    entries.get().publish(tree.status());
  }

  @Override
  public void paused(Tree tree) {
    entries.get().publish(tree.status());
  }

  @Override
  public void reset(Tree tree) {
    Entries all = entries.get();
    all.blamed = null;
    all.texts[LAST_FAILURE] = "";
    all.keysChanged = true;
    all.publish(Status.IDLE);
  }

  /** The texts, which are made anew only when what they show has changed. */
  private final class Entries {
    private final Tree tree;
    private final List<String> names = new ArrayList<>();
    private final String[] texts;
    private final boolean[] running;
    private final int[] parents;

    /** By node, the one below it that a failure in this tick goes back to. */
    private final @Nullable NodeInfo[] deciders;

    private final @Nullable Throwable[] causes;
    private @Nullable NodeInfo blamed;
    private @Nullable Throwable blamedCause;
    private boolean ticking;
    private boolean runningChanged;
    private boolean keysChanged = true;

    Entries(Tree tree) {
      this.tree = tree;
      names.addAll(List.of(prefix + "status", prefix + "running", prefix + "lastFailure"));
      tree.definition().keys().forEach(key -> names.add(prefix + "keys/" + key.name()));
      texts = new String[names.size()];
      Arrays.fill(texts, "");
      parents =
          tree.definition().nodes().stream()
              .mapToInt(node -> node.parent().map(NodeInfo::id).orElse(0))
              .toArray();
      running = new boolean[parents.length];
      deciders = new NodeInfo[parents.length];
      causes = new Throwable[parents.length];
    }

    void setRunning(NodeInfo node, boolean is) {
      runningChanged |= running[node.id()] != is;
      running[node.id()] = is;
    }

    void failed(NodeInfo node, @Nullable Throwable cause) {
      int id = node.id();
      causes[id] = cause;
      NodeInfo decider = deciders[id] == null ? node : deciders[id];
      deciders[parents[id]] = decider;
      // A guard that says no on every tick would hide the failures that matter.
      if (id == 0 || running[id] || node.role() == NodeInfo.Role.ACTION) {
        blame(decider, causes[decider.id()]);
      }
    }

    private void blame(NodeInfo node, @Nullable Throwable cause) {
      if (!node.equals(blamed) || !Objects.equals(cause, blamedCause)) {
        blamed = node;
        blamedCause = cause;
        texts[LAST_FAILURE] =
            Text.printable(node.path() + (cause == null ? "" : ": " + Text.cause(cause)));
      }
    }

    void publish(Status status) {
      ticking = false;
      texts[STATUS] = status.name();
      if (runningChanged) {
        runningChanged = false;
        texts[RUNNING] = runningPaths();
      }
      if (keysChanged) {
        keysChanged = false;
        int entry = FIRST_KEY;
        for (Key<?> key : tree.definition().keys()) {
          texts[entry++] = tree.blackboard().find(key).map(Text::value).orElse("");
        }
      }
      for (int i = 0; i < texts.length; i++) {
        sink.accept(names.get(i), texts[i]);
      }
    }

    private String runningPaths() {
      StringJoiner paths = new StringJoiner(", ");
      for (NodeInfo node : tree.definition().nodes()) {
        if (running[node.id()] && node.children().stream().noneMatch(each -> running[each.id()])) {
          paths.add(node.path());
        }
      }
      return Text.printable(paths.toString());
    }
  }
}
