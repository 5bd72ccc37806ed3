package dev.espalier.internal.state;

import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.STATUS_BITS;

import dev.espalier.internal.model.Placeholder;
import dev.espalier.ports.Frame;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that one instance of a tree remembers, in three arrays that its {@link Schema} explains. */
public abstract class State implements Frame {
  private static final long[] NO_NUMBERS = {};
  private static final Object[] NO_REFERENCES = {};

  /** A status for each site, and then flags. */
  public final byte[] state;

  public final long[] numbers;
  public final @Nullable Object[] references;

  /** What stands behind each placeholder, if the program is one that many definitions share. */
  public Object @Nullable [] objects;

  protected State(Schema schema) {
    state = new byte[schema.bytes];
    numbers = schema.numbers == 0 ? NO_NUMBERS : new long[schema.numbers];
    references = schema.references == 0 ? NO_REFERENCES : new Object[schema.references];
  }

  public final boolean isRunning(int id) {
    return (state[id] & RUNNING) != 0;
  }

  /** Gives the status that a site last stored. */
  public final int statusOf(int id) {
    return state[id] & STATUS_BITS;
  }

  /** Stores a site's status, and returns it. */
  public final int settle(int id, int status) {
    state[id] = (byte) status;
    return status;
  }

  public final boolean flag(int slot) {
    return state[slot] != 0;
  }

  public final void setFlag(int slot, boolean value) {
    state[slot] = (byte) (value ? 1 : 0);
  }

  /** Gives an object as it is, or this tree's own in place of a placeholder. */
  public final Object resolve(Object object) {
    return object instanceof Placeholder own ? Objects.requireNonNull(objects)[own.index] : object;
  }
}
