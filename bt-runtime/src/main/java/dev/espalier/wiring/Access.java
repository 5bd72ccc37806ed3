package dev.espalier.wiring;

/** One thing that a node does with a key. */
public record Access(Mode mode, Entry entry) {
  /** What is done. */
  public enum Mode {
    /** Needs a value. */
    READ,
    /** Takes a value if there is one. */
    PEEK,
    /** Succeeds only if there is a value. */
    TEST,
    /** Has written a value when it succeeds; {@code forEach}, before it ticks its body. */
    WRITE,
    /** May write a value at any time, and may not. */
    MAY_WRITE,
    /** Removes the value. */
    UNSET;

    boolean looks() {
      return this == READ || this == PEEK || this == TEST;
    }

    boolean writes() {
      return this == WRITE || this == MAY_WRITE;
    }
  }
}
