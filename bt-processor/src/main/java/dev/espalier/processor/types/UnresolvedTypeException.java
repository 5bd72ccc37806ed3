package dev.espalier.processor.types;

/** Abandons the reading of a declaration that needs a type which does not exist yet. */
public final class UnresolvedTypeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a phrase for what is missing, such as {@code the type Route}. */
  public UnresolvedTypeException(String missing) {
    super(missing, null, false, false);
  }
}
