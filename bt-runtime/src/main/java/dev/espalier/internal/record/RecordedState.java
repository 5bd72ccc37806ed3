package dev.espalier.internal.record;

import dev.espalier.Status;
import dev.espalier.debug.Event;
import dev.espalier.debug.Event.Turn;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import dev.espalier.internal.trace.Sample;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tree's statuses and keys after the events so far. The recorder keeps one so that it can begin
 * each segment with it, and a reader then needs no earlier segment.
 */
public final class RecordedState {
  private static final int MARKS = Tags.MARKS.size();
  private static final int FAILURE = Tags.MARKS.indexOf(Mark.FAILURE);
  private static final Moment.NodeState NEVER_RAN =
      new Moment.NodeState(Status.IDLE, Mark.IDLE, 0, Optional.empty(), Optional.empty());

  /** A key, or for the writer also a port. */
  public static final class Slot {
    public final String name;
    public RecordedValue value = new RecordedValue();
    long written;

    /** For the writer: whether a node decides by it, and the value that it was last given. */
    final boolean decides;

    final Sample latest = new Sample();

    Slot(String name, boolean decides) {
      this.name = name;
      this.decides = decides;
    }
  }

  public final List<Slot> slots = new ArrayList<>();

  /** The tick that events now count towards. */
  public long tick;

  /** Whether that tick has yet to begin. */
  boolean between;

  /** The tree's time since the recording began. */
  public long nanos;

  private boolean paused;

  /** Whether any node has had a cause or a wait. Until then, no text need be stored. */
  private boolean anyText;

  private @Nullable String stop;

  /** By node, its latest mark other than IDLE, which is 0. */
  private final byte[] last;

  private final boolean[] current;

  /** For each node and mark, the latest tick at which it got that. */
  private final long[] markedAt;

  private final String[] causes;
  private final String[] awaited;

  RecordedState(int size) {
    last = new byte[size];
    current = new boolean[size];
    markedAt = new long[size * MARKS];
    causes = new String[size];
    Arrays.fill(causes, "");
    awaited = new String[size];
    Arrays.fill(awaited, "");
  }

  int size() {
    return last.length;
  }

  /** Gives the tick that events will count towards once a tick begins, or the gap before one. */
  long nextTick() {
    return between ? tick : tick + 1;
  }

  void advance(boolean toBetween, long elapsed) {
    tick = nextTick();
    between = toBetween;
    nanos += elapsed;
  }

  /** It has no branch on the mark, which a tick would mispredict. */
  @SuppressWarnings("EnumOrdinal") // The format numbers the marks.
  void mark(int node, Mark mark, String cause) {
    int number = mark.ordinal();
    int isIdle = (number - 1) >> 31;
    last[node] = (byte) (number | (last[node] & isIdle));
    current[node] = isIdle == 0;
    markedAt[placeOf(node, number)] = tick;
    anyText |= !cause.isEmpty();
    if (anyText) {
      awaited[node] = "";
      causes[node] = mark == Mark.FAILURE ? cause : causes[node];
    }
  }

  private static int placeOf(int node, int mark) {
    return node * MARKS + mark;
  }

  void waits(int node, String what) {
    anyText = true;
    awaited[node] = what;
  }

  void turn(Turn turn, String detail) {
    if (turn == Turn.STOPPED || turn == Turn.RESET) {
      stop = turn == Turn.STOPPED ? detail : null;
    } else if (turn == Turn.PAUSED || turn == Turn.RESUMED) {
      paused = turn == Turn.PAUSED;
    }
  }

  void encode(Encoder out) {
    out.number(tick).flag(between).number(nanos).flag(paused);
    if (stop == null) {
      out.number(Sample.UNSET);
    } else {
      out.number(Sample.TEXT).text(stop);
    }
    out.number(slots.size());
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      slot.value.encode(out.text(slot.name));
      out.number(slot.written);
    }
    for (int node = 0; node < size(); node++) {
      if (last[node] != 0) {
        out.number(node + 1L).number(last[node]).flag(current[node]);
        out.number(markedAt[placeOf(node, last[node])])
            .number(markedAt[placeOf(node, FAILURE)])
            .text(causes[node]);
      }
    }
    out.number(0);
    for (int node = 0; node < size(); node++) {
      if (!awaited[node].isEmpty()) {
        out.number(node + 1L).text(awaited[node]);
      }
    }
    out.number(0);
  }

  static RecordedState decode(Decoder in, int format, int size) throws IOException {
    RecordedState state = new RecordedState(size);
    state.tick = in.number();
    state.between = in.flag();
    state.nanos = in.number() * (format == 1 ? 1000 : 1);
    state.paused = in.flag();
    state.stop = RecordedValue.decode(in).describe().orElse(null);
    for (long left = in.number(); left > 0; left--) {
      Slot slot = new Slot(in.text(), false);
      slot.value = RecordedValue.decode(in);
      slot.written = in.number();
      state.slots.add(slot);
    }
    for (int node = in.below(size + 1) - 1; node >= 0; node = in.below(size + 1) - 1) {
      state.last[node] = (byte) in.below(Tags.MARKS.size());
      state.current[node] = in.flag();
      state.markedAt[placeOf(node, state.last[node])] = in.number();
      state.markedAt[placeOf(node, FAILURE)] = in.number();
      state.causes[node] = in.text();
      state.anyText = true;
    }
    if (format > 1) {
      for (int node = in.below(size + 1) - 1; node >= 0; node = in.below(size + 1) - 1) {
        state.waits(node, in.text());
      }
    }
    return state;
  }

  public Moment moment() {
    return new Moment(
        tick,
        Duration.ofNanos(nanos),
        IntStream.range(0, size()).mapToObj(this::node).toList(),
        slots.stream()
            .map(slot -> new Moment.Entry(slot.name, slot.value.describe(), slot.written))
            .toList(),
        paused,
        Optional.ofNullable(stop));
  }

  private Moment.NodeState node(int id) {
    Mark mark = Tags.MARKS.get(last[id]);
    if (mark == Mark.IDLE) {
      return NEVER_RAN;
    }
    return new Moment.NodeState(
        current[id] ? statusAfter(mark) : Status.IDLE,
        mark,
        markedAt[placeOf(id, last[id])],
        markedAt[placeOf(id, FAILURE)] == 0
            ? Optional.empty()
            : Optional.of(new Moment.Failure(markedAt[placeOf(id, FAILURE)], causes[id])),
        awaited[id].isEmpty() ? Optional.empty() : Optional.of(awaited[id]));
  }

  /** Gives the status that a node has after a change. The other marks are named for theirs. */
  public static Status statusAfter(Mark mark) {
    return mark == Mark.HALTED ? Status.IDLE : Status.valueOf(mark.name());
  }

  /** Plays a segment to the end of a tick, or to its own. */
  static RecordedState play(EventReader in, long lastTick, Consumer<Event> events)
      throws IOException {
    RecordedState state = in.state;
    while (in.next()) {
      if ((in.tag == Tags.TICK || in.tag == Tags.BETWEEN) && state.nextTick() > lastTick) {
        break;
      }
      state.apply(in, events);
    }
    return state;
  }

  /** Takes the event that has just been read. Those that only a replay needs change nothing. */
  public void apply(EventReader in, Consumer<Event> events) throws IOException {
    if (in.isMark()) {
      int node = Decoder.index(in.subject, size());
      String cause = in.tag == Tags.CAUSED_FAILURE ? in.text : "";
      mark(node, in.mark(), cause);
      events.accept(new Event.NodeChanged(tick, node, in.mark(), cause));
      return;
    }
    switch (in.tag) {
      case Tags.TICK, Tags.BETWEEN -> advance(in.tag == Tags.BETWEEN, in.number);
      case Tags.NEW_KEY -> slots.add(new Slot(in.text, false));
      case Tags.WRITE, Tags.REWRITE -> {
        Slot slot = slots.get(Decoder.index(in.subject, slots.size()));
        slot.value = in.tag == Tags.WRITE ? in.value : slot.value;
        slot.written = tick;
        events.accept(new Event.KeyWritten(tick, slot.name, slot.value.describe()));
      }
      case Tags.TURN -> {
        Turn turn = Tags.TURNS.get(Decoder.index(in.subject, Tags.TURNS.size()));
        turn(turn, in.text);
        events.accept(new Event.TreeChanged(tick, turn, in.text));
      }
      case Tags.WAITS -> {
        int node = Decoder.index(in.subject, size());
        waits(node, in.text);
        events.accept(new Event.NodeWaits(tick, node, in.text));
      }
      default -> {}
    }
  }
}
