package dev.espalier.xml.literal;

import org.jspecify.annotations.Nullable;

/** A value that is not what its reader needs. The message says what would be. */
public sealed class BadValue extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public BadValue(String message) {
    super(message);
  }

  public BadValue(String message, Throwable cause) {
    super(message, cause);
  }

  /** What the registry would need to read the value, if that is the trouble. */
  public @Nullable Missing missing() {
    return this instanceof NoConverter ? new Missing.Converter() : null;
  }

  /** Text for a type that nothing reads. */
  static final class NoConverter extends BadValue {
    private static final long serialVersionUID = 1;

    NoConverter(String type) {
      super(
          "text cannot be read as a "
              + type
              + "; write {key} for a key, or register a converter with withConverter");
    }
  }

  static BadValue isNot(String text, String expected) {
    return new BadValue(Words.quote(text) + " is not " + expected);
  }
}
