package dev.espalier.processor.types;

/** Abandons the reading of a declaration that needs a type which does not exist yet. */
public final class UnresolvedTypeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a phrase for what is missing, such as {@code the type Route}. */
  /** Takes what could not be found, such as "the type Pose". */
  public UnresolvedTypeException(String missing) {
    super(missing, null, false, false);
  }
}
