package dev.espalier.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * Takes the place, in a replay, of a value that the recording holds only as text. Any key can hold
 * it and pass it on, but a node that looks into it fails.
 */
public final class Unrecorded {
  private final String description;

  /** The description says where the value came from, and what it looked like. */
  public Unrecorded(String description) {
    this.description = description;
  }

  /** Says that a node needed the value. */
  public static final class Needed extends IllegalStateException {
    private static final long serialVersionUID = 1;

    Needed(Unrecorded value) {
      super(value.description);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (other instanceof Unrecorded) {
      return this == other;
    }
    throw new Needed(this);
  }

  @Override
  public int hashCode() {
    throw new Needed(this);
  }

  @Override
  public String toString() {
    return description;
  }
}
