package dev.espalier.internal.record;

import dev.espalier.debug.Mark;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads a segment: its state, and then one event after another into its own fields. */
public final class EventReader {
  /** The state that the segment begins with. */
  public final RecordedState state;

  /** One of {@link Tags}. */
  public int tag;

  public long subject;

  /** What follows the subject, as far as the event has such a field. */
  public long number;

  public String text = "";
  public List<String> texts = List.of();
  public RecordedValue value = new RecordedValue();

  private final Decoder in;
  private final int format;

  EventReader(Decoder in, int format, int size) throws IOException {
    this.in = in;
    this.format = format;
    state = RecordedState.decode(in, format, size);
  }

  /** Gives false at the end. An event that was cut in two is left out. */
  public boolean next() throws IOException {
    try {
      if (in.hasMore()) {
        read(in.number());
        return true;
      }
      return false;
    } catch (EOFException cut) {
      return false;
    }
  }

  private void read(long head) throws IOException {
    tag = (int) (head & ((1 << Tags.BITS) - 1));
    subject = head >>> Tags.BITS;
    if (tag == Tags.LONG) {
      tag = Tags.TICK_END + (int) (subject & ((1 << Tags.MORE_BITS) - 1));
      subject >>>= Tags.MORE_BITS;
    }
    switch (tag) {
      case Tags.TICK, Tags.BETWEEN -> number = format == 1 ? subject * 1000 : in.number();
      case Tags.NEW_KEY, Tags.TURN, Tags.CAUSED_FAILURE, Tags.WAITS -> text = in.text();
      case Tags.WRITE -> value = RecordedValue.decode(in);
      case Tags.EVICTS, Tags.THREW -> number = in.number();
      case Tags.SUPPLIED -> {
        number = in.number();
        value = RecordedValue.decode(in);
      }
      case Tags.CAUSE -> {
        texts = new ArrayList<>();
        for (long left = in.number(); left > 0; left--) {
          texts.add(in.text());
        }
      }
      default -> {}
    }
  }

  /** Checks that a number of an event is an index of so many things. */
  public static int index(long number, int limit) throws IOException {
    return Decoder.index(number, limit);
  }

  public boolean isMark() {
    return tag >= Tags.CAUSED_FAILURE && tag < Tags.WAITS;
  }

  public Mark mark() {
    return tag == Tags.CAUSED_FAILURE ? Mark.FAILURE : Tags.MARKS.get(tag - Tags.MARK);
  }
}
