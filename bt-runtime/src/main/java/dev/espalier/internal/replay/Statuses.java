package dev.espalier.internal.replay;

import dev.espalier.Status;
import dev.espalier.debug.Mark;
import dev.espalier.internal.record.RecordedState;
import dev.espalier.internal.state.Codes;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** How the nodes of the recorded tree stand, or those of the replayed one. */
final class Statuses {
  /** The nodes that have changed since the two trees were last compared, in that order. */
  final Set<Integer> changed = new LinkedHashSet<>();

  private final Status[] statuses;

  /** The leaves whose latest answer was RUNNING. */
  private final boolean[] working;

  Statuses(int size) {
    statuses = new Status[size];
    Arrays.fill(statuses, Status.IDLE);
    working = new boolean[size];
  }

  Status of(int node) {
    return statuses[node];
  }

  void answered(int node, int outcome) {
    working[node] = outcome == Codes.RUNNING;
  }

  /** Says whether the change is a halt of work that was under way. */
  boolean change(int node, Mark mark) {
    boolean halted = mark == Mark.HALTED && working[node];
    statuses[node] = RecordedState.statusAfter(mark);
    working[node] &= mark == Mark.RUNNING;
    changed.add(node);
    return halted;
  }
}
