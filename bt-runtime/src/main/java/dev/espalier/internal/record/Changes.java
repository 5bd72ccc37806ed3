package dev.espalier.internal.record;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Mark;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.text.Text;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a listener's events to changes of status. A guard that succeeds on every tick is one
 * change, and a steady tick is none.
 */
public final class Changes {
  /** Hears the changes. The cause is empty unless an exception made the node fail. */
  public interface Sink {
    void changed(int node, Mark mark, String cause);

    /** Hears what a running node waits for, or nothing if it has now started its work. */
    void waits(int node, String awaited);
  }

  private final Tree tree;
  private final Sink sink;
  private final Status[] statuses;
  private final int[] parents;

  /** The id after each node's last descendant, which is its next sibling's if it has one. */
  private final int[] ends;

  /** Each parent's last child that may not be IDLE. */
  private final int[] furthest;

  private final long[] tickedAt;
  private final boolean[] reactive;
  private final boolean[] forgets;

  /** The roots of clean-ups, which outlive a halt of their ancestors. */
  private final boolean[] cleanUps;

  /** The nodes that have been entered and have yet to return. */
  private final boolean[] open;

  /** What each node waits for, as the sink last heard. */
  private final @Nullable String[] awaited;

  /** What a node that is being ticked has begun to wait for. */
  private final @Nullable String[] newlyAwaited;

  private final Map<Integer, String> causes = new HashMap<>();
  private long entries;

  public Changes(Tree tree, Sink sink) {
    this.tree = tree;
    this.sink = sink;
    TreeDefinition definition = tree.definition();
    int size = definition.size();
    statuses = new Status[size];
    Arrays.fill(statuses, Status.IDLE);
    parents = new int[size];
    ends = new int[size];
    furthest = new int[size];
    tickedAt = new long[size];
    reactive = new boolean[size];
    forgets = new boolean[size];
    cleanUps = new boolean[size];
    open = new boolean[size];
    awaited = new String[size];
    newlyAwaited = new String[size];
    for (int id = size - 1; id >= 0; id--) {
      NodeInfo node = definition.nodes().get(id);
      int count = node.children().size();
      parents[id] = node.parent().map(NodeInfo::id).orElse(0);
      ends[id] = count == 0 ? id + 1 : ends[node.children().get(count - 1).id()];
      Site site = Bridge.api().site(node);
      reactive[id] = site.face().plan.has(Trait.REACTIVE);
      cleanUps[id] =
          site.index == 1 && site.parent != null && site.parent.plan.has(Trait.CLEANS_UP);
    }
  }

  public void entered(int node, boolean starting) {
    tickedAt[node] = ++entries;
    open[node] = true;
    forgets[node] = starting || reactive[node];
    furthest[parents[node]] = Math.max(furthest[parents[node]], node);
  }

  /** Keeps this until the node returns, so that the sink hears first that it is RUNNING. */
  public void waits(int node, String what) {
    newlyAwaited[node] = what;
  }

  public void returned(int node, Status status, @Nullable Throwable thrown) {
    open[node] = false;
    if (forgets[node]) {
      forgetChildren(node, tickedAt[node]);
    }
    if (thrown != null) {
      String cause = Text.cause(thrown);
      if (!cause.equals(causes.put(node, cause)) || statuses[node] != status) {
        change(node, Mark.FAILURE, cause);
      }
    } else if (statuses[node] != status || (status == Status.FAILURE && hadCause(node))) {
      hadCause(node);
      change(node, Mark.valueOf(status.name()), "");
    }
    if (newlyAwaited[node] != null || awaited[node] != null) {
      reportWait(node);
    }
    if (cleanUps[node] && status != Status.RUNNING && !open[parents[node]]) {
      // Its parent's run ended long ago, so no later event would make it IDLE.
      forget(node);
    }
  }

  private void reportWait(int node) {
    String before = awaited[node];
    String latest = newlyAwaited[node] == null ? before : newlyAwaited[node];
    newlyAwaited[node] = null;
    boolean waits =
        statuses[node] == Status.RUNNING
            && Waiting.goesOn(tree, tree.definition().nodes().get(node));
    String now = waits ? latest : null;
    awaited[node] = now;
    if (!Objects.equals(now, before)) {
      sink.waits(node, now == null ? "" : now);
    }
  }

  public void halted(int node) {
    open[node] = false;
    newlyAwaited[node] = null;
    forgetChildren(node, Long.MAX_VALUE);
    change(node, Mark.HALTED, "");
  }

  /** Makes every node IDLE, as a reset or an exception does. */
  public void forgetAll() {
    for (int node = 0; node < statuses.length; node++) {
      if (statuses[node] != Status.IDLE) {
        change(node, Mark.IDLE, "");
      }
    }
  }

  private boolean hadCause(int node) {
    return !causes.isEmpty() && causes.remove(node) != null;
  }

  private void forgetChildren(int parent, long unlessTickedAfter) {
    int last = furthest[parent];
    furthest[parent] = 0;
    for (int child = parent + 1; child <= last; child = ends[child]) {
      if (tickedAt[child] > unlessTickedAfter) {
        furthest[parent] = child;
      } else {
        forget(child);
      }
    }
  }

  private void forget(int top) {
    for (int node = top; node < ends[top]; ) {
      if (statuses[node] == Status.IDLE || (cleanUps[node] && statuses[node] == Status.RUNNING)) {
        node = ends[node];
      } else {
        change(node++, Mark.IDLE, "");
      }
    }
  }

  private void change(int node, Mark mark, String cause) {
    statuses[node] = statusAfter(mark);
    awaited[node] = null;
    sink.changed(node, mark, cause);
  }

  /** Gives the status that a node has after a change. The other marks are named for theirs. */
  public static Status statusAfter(Mark mark) {
    return mark == Mark.HALTED ? Status.IDLE : Status.valueOf(mark.name());
  }
}
