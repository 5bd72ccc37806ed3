package dev.espalier.internal.save;

import org.jspecify.annotations.Nullable;

/** Says why something cannot be stored or read back, in words that can follow a colon. */
public final class Unfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unfit(String reason) {
    this(reason, null);
  }

  Unfit(String reason, @Nullable Throwable cause) {
    super(reason, cause, false, false);
  }

  static Unfit damaged() {
    return new Unfit("it is damaged: its contents do not follow the format");
  }

  /** Adds what the reason is about, such as a key. */
  Unfit about(String subject) {
    return new Unfit(subject + ": " + getMessage(), getCause());
  }
}
