package dev.espalier.xml.literal;

/** A value that is not what its reader needs. The message says what would be. */
public final class BadValue extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public BadValue(String message) {
    super(message);
  }

  public BadValue(String message, Throwable cause) {
    super(message, cause);
  }

  static BadValue isNot(String text, String expected) {
    return new BadValue(Words.quote(text) + " is not " + expected);
  }
}
