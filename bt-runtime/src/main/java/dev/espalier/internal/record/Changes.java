package dev.espalier.internal.record;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Mark;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.text.Text;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a listener's events to changes of status. A guard that succeeds on every tick is one
 * change, and a steady tick is none.
 */
public final class Changes {
  /** Hears the changes. The cause is empty unless an exception made the node fail. */
  public interface Sink {
    void changed(int node, Mark mark, String cause);
  }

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
  private final Map<Integer, String> causes = new HashMap<>();
  private long entries;

  public Changes(TreeDefinition definition, Sink sink) {
    this.sink = sink;
    int size = definition.size();
    statuses = new Status[size];
    Arrays.fill(statuses, Status.IDLE);
    parents = new int[size];
    ends = new int[size];
    furthest = new int[size];
    tickedAt = new long[size];
    reactive = new boolean[size];
    forgets = new boolean[size];
    for (int id = size - 1; id >= 0; id--) {
      NodeInfo node = definition.nodes().get(id);
      int count = node.children().size();
      parents[id] = node.parent().map(NodeInfo::id).orElse(0);
      ends[id] = count == 0 ? id + 1 : ends[node.children().get(count - 1).id()];
      reactive[id] = Bridge.api().site(node).face().plan.has(Trait.REACTIVE);
    }
  }

  public void entered(int node, boolean starting) {
    tickedAt[node] = ++entries;
    forgets[node] = starting || reactive[node];
    furthest[parents[node]] = Math.max(furthest[parents[node]], node);
  }

  public void returned(int node, Status status, @Nullable Throwable thrown) {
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
  }

  public void halted(int node) {
    forgetChildren(node, Long.MAX_VALUE);
    change(node, Mark.HALTED, "");
  }

  /** Makes every node IDLE, as a reset or an exception does. */
  public void forgetAll() {
    forget(0);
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
      if (statuses[node] == Status.IDLE) {
        node = ends[node];
      } else {
        change(node++, Mark.IDLE, "");
      }
    }
  }

  private void change(int node, Mark mark, String cause) {
    statuses[node] = statusAfter(mark);
    sink.changed(node, mark, cause);
  }

  /** Gives the status that a node has after a change. The other marks are named for theirs. */
  public static Status statusAfter(Mark mark) {
    return mark == Mark.HALTED ? Status.IDLE : Status.valueOf(mark.name());
  }
}
