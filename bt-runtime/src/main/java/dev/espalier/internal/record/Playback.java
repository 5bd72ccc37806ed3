package dev.espalier.internal.record;

import dev.espalier.debug.Event;
import dev.espalier.debug.Mark;
import java.io.EOFException;
import java.io.IOException;
import java.util.function.Consumer;

/** Applies one segment's events to the state that it begins with. */
final class Playback {
  private final Decoder in;
  private final RecordedState state;
  private final Consumer<Event> events;

  private Playback(Decoder in, RecordedState state, Consumer<Event> events) {
    this.in = in;
    this.state = state;
    this.events = events;
  }

  /** Plays to the end of a tick or of the segment. An event that was cut in two is left out. */
  static RecordedState play(Decoder in, int size, long lastTick, Consumer<Event> events)
      throws IOException {
    Playback playback = new Playback(in, RecordedState.decode(in, size), events);
    try {
      boolean more = true;
      while (more && in.hasMore()) {
        more = playback.next(lastTick);
      }
      return playback.state;
    } catch (EOFException cut) {
      return playback.state;
    }
  }

  private boolean next(long lastTick) throws IOException {
    long head = in.number();
    int tag = (int) (head & ((1 << Tags.BITS) - 1));
    long subject = head >>> Tags.BITS;
    switch (tag) {
      case Tags.TICK, Tags.BETWEEN -> {
        if (state.nextTick() > lastTick) {
          return false;
        }
        state.advance(tag == Tags.BETWEEN, subject);
      }
      case Tags.NEW_KEY -> state.slots.add(new RecordedState.Slot(in.text()));
      case Tags.WRITE, Tags.REWRITE -> {
        RecordedState.Slot slot = state.slots.get(Decoder.index(subject, state.slots.size()));
        state.write(slot, tag == Tags.WRITE ? in.value() : slot.value);
        events.accept(new Event.KeyWritten(state.tick, slot.name, slot.text()));
      }
      case Tags.TURN -> {
        Event.Turn turn = Tags.TURNS.get(Decoder.index(subject, Tags.TURNS.size()));
        String detail = in.text();
        state.turn(turn, detail);
        events.accept(new Event.TreeChanged(state.tick, turn, detail));
      }
      case Tags.CAUSED_FAILURE -> mark(subject, Mark.FAILURE, in.text());
      default ->
          mark(
              subject,
              RecordedState.MARKS.get(Decoder.index(tag - Tags.MARK, RecordedState.MARKS.size())),
              "");
    }
    return true;
  }

  private void mark(long subject, Mark mark, String cause) throws IOException {
    int node = Decoder.index(subject, state.size());
    state.mark(node, mark, cause);
    events.accept(new Event.NodeChanged(state.tick, node, mark, cause));
  }
}
