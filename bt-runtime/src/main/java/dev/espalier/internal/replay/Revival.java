package dev.espalier.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.internal.model.Unrecorded;
import dev.espalier.internal.record.RecordedValue;
import dev.espalier.internal.save.Unfit;
import dev.espalier.internal.save.Values;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.Sample;
import dev.espalier.internal.trace.Survey;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Turns recorded values into real ones, or into {@link Unrecorded} where that cannot be done. */
final class Revival {
  private static final int SHOWN = 60;

  private final Values values;

  /** What the latest value that could not be made again was. */
  @Nullable Unrecorded latestLost;

  Revival(Values values) {
    this.values = values;
  }

  /**
   * Gives null for a value that is unset.
   *
   * @param holder such as "the key 'goal'"
   */
  @Nullable Object revive(RecordedValue recorded, String holder) {
    if (recorded.type != Sample.OBJECT) {
      return Sample.box(
          recorded.type, recorded.bits, recorded.type == Sample.TEXT ? recorded.text : null);
    }
    String why = "it had no codec, or was too large";
    try {
      Object value =
          recorded.exact.length == 0 ? null : values.decode(recorded.exact, Object.class);
      if (value != null) {
        return value;
      }
    } catch (Unfit unfit) {
      why = unfit.getMessage();
    }
    Unrecorded lost =
        new Unrecorded(
            String.format(
                "the value of %s, %s, is known only as text (%s)",
                holder, Text.printable(Text.shortened(recorded.text, SHOWN)), why));
    latestLost = lost;
    // A loop over a list needs only its size.
    return recorded.items < 0 ? lost : Collections.nCopies(recorded.items, lost);
  }

  /** Says whether a value that the replayed tree has made is surely not the recorded one. */
  static boolean differs(RecordedValue recorded, Sample made) {
    Object object = made.object;
    if (object == null) {
      return recorded.type != made.type || recorded.bits != made.bits;
    }
    if (!Survey.hasLastingText(object)) {
      return false;
    }
    // Half of a surrogate pair is recorded as a question mark.
    String text = new String(Text.value(object).getBytes(UTF_8), UTF_8);
    boolean wasObject = recorded.type == Sample.TEXT || recorded.type == Sample.OBJECT;
    return !wasObject || !(recorded.text.equals(text) || isNote(recorded.text) || isNote(text));
  }

  /** A value's own {@code toString} may be too slow on one day, and not on another. */
  private static boolean isNote(String text) {
    return text.contains(".toString is too slow>");
  }
}
