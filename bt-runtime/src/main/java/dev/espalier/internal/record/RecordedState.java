package dev.espalier.internal.record;

import dev.espalier.Status;
import dev.espalier.debug.Event;
import dev.espalier.debug.Event.Turn;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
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
  static final List<Mark> MARKS = List.of(Mark.values());
  private static final int FIRST_FORMAT_WITH_WAITS = 2;
  private static final Moment.NodeState NEVER_RAN =
      new Moment.NodeState(Status.IDLE, Mark.IDLE, 0, Optional.empty(), Optional.empty());

  /** A key. Its value is null, a Long, a Double or a String. */
  static final class Slot {
    final String name;
    @Nullable Object value;
    long written;

    Slot(String name) {
      this.name = name;
    }

    Optional<String> text() {
      return Optional.ofNullable(value).map(Object::toString);
    }
  }

  final List<Slot> slots = new ArrayList<>();

  /** The tick that events now count towards. */
  long tick;

  /** Whether that tick has yet to begin. */
  boolean between;

  long micros;
  private boolean paused;
  private @Nullable String stop;
  private final Mark[] last;
  private final boolean[] current;
  private final long[] since;
  private final long[] failedAt;
  private final String[] causes;
  private final String[] awaited;

  RecordedState(int size) {
    last = new Mark[size];
    Arrays.fill(last, Mark.IDLE);
    current = new boolean[size];
    since = new long[size];
    failedAt = new long[size];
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

  void advance(boolean toBetween, long elapsedMicros) {
    tick = nextTick();
    between = toBetween;
    micros += elapsedMicros;
  }

  void mark(int node, Mark mark, String cause) {
    current[node] = mark != Mark.IDLE;
    awaited[node] = "";
    if (mark != Mark.IDLE) {
      last[node] = mark;
      since[node] = tick;
    }
    if (mark == Mark.FAILURE) {
      failedAt[node] = tick;
      causes[node] = cause;
    }
  }

  void waits(int node, String what) {
    awaited[node] = what;
  }

  void write(Slot slot, @Nullable Object value) {
    slot.value = value;
    slot.written = tick;
  }

  void turn(Turn turn, String detail) {
    switch (turn) {
      case STOPPED -> stop = detail;
      case RESET -> stop = null;
      case PAUSED -> paused = true;
      case RESUMED -> paused = false;
      case OVERRAN, CLOSED -> {}
    }
  }

  void encode(Encoder out) {
    out.number(tick).flag(between).number(micros).flag(paused).value(stop).number(slots.size());
    for (Slot slot : slots) {
      out.text(slot.name).value(slot.value).number(slot.written);
    }
    for (int node = 0; node < size(); node++) {
      if (last[node] != Mark.IDLE) {
        out.number(node + 1L).number(MARKS.indexOf(last[node])).flag(current[node]);
        out.number(since[node]).number(failedAt[node]).text(causes[node]);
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

  private static RecordedState decode(Decoder in, int format, int size) throws IOException {
    RecordedState state = new RecordedState(size);
    state.tick = in.number();
    state.between = in.flag();
    state.micros = in.number();
    state.paused = in.flag();
    state.stop = in.value() instanceof String text ? text : null;
    for (long left = in.number(); left > 0; left--) {
      Slot slot = new Slot(in.text());
      slot.value = in.value();
      slot.written = in.number();
      state.slots.add(slot);
    }
    for (int node = in.below(size + 1) - 1; node >= 0; node = in.below(size + 1) - 1) {
      state.last[node] = in.oneOf(MARKS);
      state.current[node] = in.flag();
      state.since[node] = in.number();
      state.failedAt[node] = in.number();
      state.causes[node] = in.text();
    }
    if (format >= FIRST_FORMAT_WITH_WAITS) {
      for (int node = in.below(size + 1) - 1; node >= 0; node = in.below(size + 1) - 1) {
        state.awaited[node] = in.text();
      }
    }
    return state;
  }

  public Moment moment() {
    return new Moment(
        tick,
        Duration.of(micros, ChronoUnit.MICROS),
        IntStream.range(0, size()).mapToObj(this::node).toList(),
        slots.stream().map(slot -> new Moment.Entry(slot.name, slot.text(), slot.written)).toList(),
        paused,
        Optional.ofNullable(stop));
  }

  private Moment.NodeState node(int id) {
    if (last[id] == Mark.IDLE) {
      return NEVER_RAN;
    }
    return new Moment.NodeState(
        current[id] ? Changes.statusAfter(last[id]) : Status.IDLE,
        last[id],
        since[id],
        failedAt[id] == 0
            ? Optional.empty()
            : Optional.of(new Moment.Failure(failedAt[id], causes[id])),
        awaited[id].isEmpty() ? Optional.empty() : Optional.of(awaited[id]));
  }

  /** Plays to the end of a tick or of the segment. An event that was cut in two is left out. */
  static RecordedState play(Decoder in, int format, int size, long lastTick, Consumer<Event> events)
      throws IOException {
    RecordedState state = decode(in, format, size);
    try {
      boolean more = true;
      while (more && in.hasMore()) {
        more = state.playNext(in, lastTick, events);
      }
    } catch (EOFException cut) {
      // The state is that after the last whole event.
    }
    return state;
  }

  private boolean playNext(Decoder in, long lastTick, Consumer<Event> events) throws IOException {
    long head = in.number();
    int tag = (int) (head & ((1 << Tags.BITS) - 1));
    long subject = head >>> Tags.BITS;
    switch (tag) {
      case Tags.TICK, Tags.BETWEEN -> {
        if (nextTick() > lastTick) {
          return false;
        }
        advance(tag == Tags.BETWEEN, subject);
      }
      case Tags.NEW_KEY -> slots.add(new Slot(in.text()));
      case Tags.WRITE, Tags.REWRITE -> {
        Slot slot = slots.get(Decoder.index(subject, slots.size()));
        write(slot, tag == Tags.WRITE ? in.value() : slot.value);
        events.accept(new Event.KeyWritten(tick, slot.name, slot.text()));
      }
      case Tags.TURN -> {
        Event.Turn turn = Tags.TURNS.get(Decoder.index(subject, Tags.TURNS.size()));
        String detail = in.text();
        turn(turn, detail);
        events.accept(new Event.TreeChanged(tick, turn, detail));
      }
      case Tags.CAUSED_FAILURE -> events.accept(playMark(subject, Mark.FAILURE, in.text()));
      case Tags.WAITS -> {
        int node = Decoder.index(subject, size());
        waits(node, in.text());
        events.accept(new Event.NodeWaits(tick, node, awaited[node]));
      }
      default -> {
        Mark mark = MARKS.get(Decoder.index(tag - Tags.MARK, MARKS.size()));
        events.accept(playMark(subject, mark, ""));
      }
    }
    return true;
  }

  private Event playMark(long subject, Mark mark, String cause) throws IOException {
    int node = Decoder.index(subject, size());
    mark(node, mark, cause);
    return new Event.NodeChanged(tick, node, mark, cause);
  }

  /** An event begins with one number: its tag in the low four bits, and its subject above them. */
  static final class Tags {
    static final int BITS = 4;
    static final int TICK = 1;
    static final int BETWEEN = 2;
    static final int NEW_KEY = 3;
    static final int WRITE = 4;
    static final int REWRITE = 5;
    static final int TURN = 6;
    static final int CAUSED_FAILURE = 7;

    /** The tag of the first {@link Mark}. The others follow. */
    static final int MARK = 8;

    static final int WAITS = 14;

    static final List<Event.Turn> TURNS = List.of(Event.Turn.values());

    private Tags() {}
  }
}
