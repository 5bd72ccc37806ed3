package dev.espalier.internal.record;

import dev.espalier.Status;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.save.Values;
import dev.espalier.internal.state.TextCodec;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.Sample;
import dev.espalier.internal.trace.Survey;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a tree's values into recorded ones. An object becomes text at once, since its owner may go
 * on to change it. It is also encoded for a replay, if it is small or a node decides by it.
 */
final class Describer {
  private static final int MOST_PARTS = 100_000;

  /** Enough for an enum or a pose, which an edited tree may decide by, and not for a laser scan. */
  private static final int FEW_PARTS = 8;

  private final Run run;
  private final List<TextCodec<?>> codecs;

  /** The ids of the keys that are read by nodes which a replay runs for real. */
  private final Set<Object> deciding = new HashSet<>();

  private boolean anyKeyMayDecide;
  private @Nullable Values values;

  private record Rehearsal(double real, long whole, int count, boolean flag, Object others) {}

  Describer(Run run) {
    this.run = run;
    Notes notes = run.notesIfAny();
    codecs = notes == null ? List.of() : notes.codecs;
    boolean objects = false;
    for (Site site : run.program.layout.sites) {
      anyKeyMayDecide |= site.plan.has(Trait.NAMES_KEYS_LATE);
      for (PortUse port : site.plan.ports()) {
        KeySpec<?> key = port.source().key();
        boolean supplied = Answers.isSupplied(site.plan, port);
        objects |= supplied || (key != null && Sample.typeOf(key.rawType()) == Sample.OBJECT);
        if (key != null && !supplied && !port.mode().changesKey() && !Answers.isAsked(site.plan)) {
          deciding.add(key.id());
        }
      }
    }
    if (objects) {
      rehearse();
    }
  }

  /** Loads what describing and encoding take, which would otherwise hold up a tick. */
  private void rehearse() {
    Object others = List.of(Status.IDLE, Duration.ZERO, "", new int[1], Optional.of(0.5f));
    for (Object value : List.of(others, new Rehearsal(0.5, 1, 1, true, others))) {
      Sample sample = new Sample().of(value);
      sample.changeTo(sample);
      update(new RecordedValue(), sample, true);
    }
  }

  boolean decidesBy(KeySpec<?> key) {
    return anyKeyMayDecide || deciding.contains(key.id());
  }

  /** Gives false if the recorded value stays as it was. */
  boolean update(RecordedValue recorded, Sample sample, boolean decides) {
    Object object = sample.object;
    if (object == null) {
      return recorded.setNumber(sample.type, sample.bits);
    }
    if (object instanceof String text && text.length() <= Text.MAX_VALUE) {
      return recorded.setObject(Sample.TEXT, text, RecordedValue.NO_BYTES, -1);
    }
    return recorded.setObject(
        Sample.OBJECT, Text.value(object), encode(object, decides), Survey.sizeOfList(object));
  }

  private byte[] encode(Object value, boolean decides) {
    boolean wanted =
        decides
            ? Survey.isPlain(value, MOST_PARTS, codecs)
            : !(value instanceof String) && Survey.isPlain(value, FEW_PARTS, List.of());
    if (!wanted) {
      return RecordedValue.NO_BYTES;
    }
    values = values == null ? Values.of(run) : values;
    try {
      return Objects.requireNonNullElse(
          values.encodeIfPossible(value, Object.class), RecordedValue.NO_BYTES);
    } catch (RuntimeException changedMeanwhile) {
      return RecordedValue.NO_BYTES;
    }
  }
}
