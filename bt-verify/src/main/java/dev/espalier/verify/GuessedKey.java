package dev.espalier.verify;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cell of a key whose value is unknown. It keeps whether the key is set and, once a switch has
 * looked, which case it is, so that all who ask before the next write get one answer.
 */
final class GuessedKey extends GuessedValue implements Cell<Object> {
  private static final long UNSET = 0;
  private static final long ANYTHING = 1;
  private static final long FIRST_CASE = 2;

  /** The owner of the slots of all such cells. */
  private static final Object OWNER = new Object();

  /** Is null if nothing can be kept, or need be. */
  private final @Nullable LongVariable held;

  private final List<Object> cases;

  GuessedKey(Guesses guesses, KeySpec<?> key, Schema schema) {
    super(guesses, "{" + key.name() + "}", key.type());
    Knowledge knowledge = guesses.knowledge;
    boolean keeps =
        knowledge.isDecisive(key) && !knowledge.isRestless(key) && key.storage() == null;
    held = keeps ? schema.of(OWNER).longVariable() : null;
    cases = keeps ? knowledge.casesOf(key) : List.of();
  }

  boolean keepsAnything() {
    return held != null;
  }

  @Override
  public boolean isSet(Frame frame) {
    return held == null ? super.isSet(frame) : held.get(frame) != UNSET;
  }

  /** Gives the value as a switch sees it: one of its own cases, or any other. */
  Object caseAmong(Frame frame, List<Object> own) {
    if (held == null) {
      return GuessedInputs.pick(own, guess(own.size() + 1));
    }
    if (held.get(frame) < FIRST_CASE) {
      held.set(frame, FIRST_CASE + guess(cases.size() + 1));
    }
    return GuessedInputs.pick(cases, (int) (held.get(frame) - FIRST_CASE));
  }

  @Override
  public void set(Frame frame, Object value) {
    if (held != null) {
      int index = cases.indexOf(value);
      held.set(frame, index < 0 ? ANYTHING : FIRST_CASE + index);
    }
  }

  void setToAnything(Frame frame) {
    set(frame, OWNER);
  }

  @Override
  public void unset(Frame frame) {
    if (held != null) {
      held.set(frame, UNSET);
    }
  }
}
