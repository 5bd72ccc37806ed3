package dev.espalier.internal.record;

import dev.espalier.Key;
import dev.espalier.Tree;
import dev.espalier.debug.Event.Turn;
import dev.espalier.debug.Mark;
import dev.espalier.internal.record.RecordedState.Tags;
import dev.espalier.internal.text.Text;
import java.time.Instant;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Encodes one tree's events into segments, on the ticking thread and in memory. */
public final class Journal implements Changes.Sink {
  private static final int SEGMENT_BYTES = 32 * 1024;
  private static final int SLACK = 4 * 1024;

  public final Preface preface;
  public final Changes changes;
  private final Tree tree;
  private final Consumer<Segment> segments;
  private final RecordedState state;
  private final IdentityHashMap<Key<?>, Integer> usedKeys = new IdentityHashMap<>();
  private final Map<Object, Integer> allKeys = new HashMap<>();
  private final long start;
  private Encoder out;
  private Segment segment;
  private int fullAt;
  private boolean tickIsOver;

  public Journal(Tree tree, Consumer<Segment> segments) {
    this.tree = tree;
    this.segments = segments;
    preface = new Preface(Instant.now(), Preface.outlineOf(tree.definition()));
    changes = new Changes(tree, this);
    state = new RecordedState(tree.definition().size());
    start = tree.nanoTime();
    tree.definition().keys().forEach(key -> usedKeys.put(key, registerWithValue(key)));
    for (String name : tree.blackboard().snapshot().keySet()) {
      if (!allKeys.containsKey(name)) {
        registerWithValue(Key.of(name, Object.class));
      }
    }
    beginSegment(0);
    tickIsOver = true;
  }

  public void tickStarted() {
    advance(Tags.TICK);
  }

  public void tickEnded() {
    tickIsOver = !state.between;
  }

  @Override
  public void changed(int node, Mark mark, String cause) {
    if (cause.isEmpty()) {
      begin(Tags.MARK + RecordedState.MARKS.indexOf(mark), node);
    } else {
      begin(Tags.CAUSED_FAILURE, node).text(cause);
    }
    state.mark(node, mark, cause);
    end();
  }

  @Override
  public void waits(int node, String awaited) {
    begin(Tags.WAITS, node).text(awaited);
    state.waits(node, awaited);
    end();
  }

  public void keyChanged(Key<?> key) {
    Integer index = usedKeys.get(key);
    write(index != null ? index : indexOfUnused(key), valueOf(key));
  }

  public void turned(Turn turn, String detail) {
    begin(Tags.TURN, Tags.TURNS.indexOf(turn)).text(detail);
    state.turn(turn, detail);
    end();
  }

  /** A reset unsets keys without telling listeners which. */
  public void noteUnsetKeys() {
    List<Key<?>> keys = tree.definition().keys();
    for (int index = 0; index < keys.size(); index++) {
      if (state.slots.get(index).value != null && valueOf(keys.get(index)) == null) {
        write(index, null);
      }
    }
  }

  private int indexOfUnused(Key<?> key) {
    Integer known = allKeys.get(identity(key));
    if (known != null) {
      return known;
    }
    begin(Tags.NEW_KEY, 0).text(key.name());
    int index = register(key);
    end();
    return index;
  }

  private int registerWithValue(Key<?> key) {
    int index = register(key);
    state.slots.get(index).value = valueOf(key);
    return index;
  }

  private int register(Key<?> key) {
    int index = state.slots.size();
    state.slots.add(new RecordedState.Slot(key.name()));
    allKeys.put(identity(key), index);
    return index;
  }

  private static Object identity(Key<?> key) {
    return key.isLocal() ? key : key.name();
  }

  /** Anything but a number becomes text at once, since its owner may go on to change it. */
  private @Nullable Object valueOf(Key<?> key) {
    Object value = tree.blackboard().find(key).orElse(null);
    if (value == null || value instanceof Double || value instanceof Long) {
      return value;
    }
    return value instanceof Integer whole ? Long.valueOf(whole) : Text.value(value);
  }

  private void write(int index, @Nullable Object value) {
    RecordedState.Slot slot = state.slots.get(index);
    if (Objects.equals(value, slot.value)) {
      begin(Tags.REWRITE, index);
    } else {
      begin(Tags.WRITE, index).value(value);
    }
    state.write(slot, value);
    end();
  }

  private Encoder begin(int tag, long subject) {
    if (tickIsOver) {
      advance(Tags.BETWEEN);
    }
    return out.number(subject << Tags.BITS | tag);
  }

  private void advance(int tag) {
    tickIsOver = false;
    long elapsed = Math.max(0, (tree.nanoTime() - start) / 1000 - state.micros);
    begin(tag, elapsed);
    state.advance(tag == Tags.BETWEEN, elapsed);
    end();
  }

  private void end() {
    segment.publish(out);
    if (out.length() >= fullAt) {
      segment.seal(state.tick);
      beginSegment(segment.serial + 1);
    }
  }

  /** A large state gets a long segment, so that repeating it stays a small part of the work. */
  private void beginSegment(long serial) {
    out = new Encoder(SEGMENT_BYTES + SLACK);
    state.encode(out);
    fullAt = Math.max(SEGMENT_BYTES, 4 * out.length() + state.size());
    out.makeRoom(fullAt + SLACK - out.length());
    segment = new Segment(serial, state.tick, out);
    segments.accept(segment);
  }
}
