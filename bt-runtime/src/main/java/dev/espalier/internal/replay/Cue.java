package dev.espalier.internal.replay;

/**
 * One thing that the recorded tree did, or that was done to it.
 *
 * @param subject a node's id in the recording, unless the kind says otherwise
 */
record Cue(Kind kind, int subject, int detail) {
  enum Kind {
    /** The detail is 1 for a tick that is only for clean-ups. */
    TICK,
    END,
    /** The detail is the outcome of an {@code Answer}. */
    ANSWER,
    READ,
    /** The subject is a key's index, and the detail that of its {@code KeyWriter}. */
    WRITE,
    /** A leaf whose work was under way was halted. */
    HALTED,
    /** The detail is twice the holder's id, plus 1 if the taker had started. */
    EVICTS,
    /** The detail is the index of a {@code Thrown}. */
    THREW,
    /** The detail is the index of a {@code Move}. */
    MOVE,
    /** The recording holds no more. */
    NONE
  }
}
