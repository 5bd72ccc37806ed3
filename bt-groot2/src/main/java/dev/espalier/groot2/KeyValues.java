package dev.espalier.groot2;

import dev.espalier.Key;
import dev.espalier.Tree;
import dev.espalier.debug.Mark;
import dev.espalier.internal.life.Backstage;
import dev.espalier.internal.trace.Follower;
import dev.espalier.internal.trace.KeyWriter;
import dev.espalier.internal.trace.Sample;
import dev.espalier.internal.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The latest value of each key, which the tree writes with no box and no lock, for any thread. */
final class KeyValues implements Follower {
  /** Each kind of value has a field of its own, so that no reader takes one kind for another. */
  static final class Latest {
    final Key<?> key;
    private volatile int type = Sample.UNSET;
    private volatile long realBits;
    private volatile long whole;
    private volatile @Nullable Object object;

    private Latest(Key<?> key) {
      this.key = key;
    }

    private void set(Sample value) {
      if (Sample.isReal(value.type)) {
        realBits = value.bits;
      } else if (value.object == null && value.type != Sample.UNSET) {
        whole = value.bits;
      }
      object = value.object;
      type = value.type;
    }

    @Nullable Object get() {
      int now = type;
      return Sample.box(now, Sample.isReal(now) ? realBits : whole, object);
    }
  }

  private final Trace trace;
  private final List<Latest> byIndex = new ArrayList<>();
  private final Queue<Latest> shared = new ConcurrentLinkedQueue<>();

  private KeyValues(Trace trace) {
    this.trace = trace;
  }

  static KeyValues following(Tree tree) {
    var values = new KeyValues(Backstage.api().trace(tree));
    // The trace does not know of values that were set earlier, for keys that no node uses.
    for (String name : tree.blackboard().snapshot().keySet()) {
      values.trace.indexOf(Key.of(name, Object.class));
    }
    values.readAll();
    values.trace.add(values);
    return values;
  }

  void stopFollowing() {
    trace.remove(this);
  }

  /** Is for changes that come with no event, as those of a reset do. */
  void readAll() {
    for (int index = 0; index < trace.keys.size(); index++) {
      latest(index).set(trace.valueOf(index));
    }
  }

  /** Gives the tree's keys in order, and then those that no node uses. */
  Iterable<Latest> all() {
    return shared;
  }

  @Override
  public void written(int index, Key<?> key, Sample value, KeyWriter writer) {
    latest(index).set(value);
  }

  private Latest latest(int index) {
    while (byIndex.size() <= index) {
      var added = new Latest(trace.keys.get(byIndex.size()));
      byIndex.add(added);
      shared.add(added);
    }
    return byIndex.get(index);
  }

  // These leave out what begins and ends within a tick, so NodeStates hears a listener's events.

  @Override
  public void changed(int node, Mark mark, String cause) {}

  @Override
  public void waits(int node, String awaited) {}
}
