package dev.espalier.processor.model;

/** Says why a default's text is not a value of its type. */
final class BadLiteralException extends Exception {
  private static final long serialVersionUID = 1;

  BadLiteralException(String reason) {
    super(reason, null, false, false);
  }

  static BadLiteralException expected(String what, String text) {
    return new BadLiteralException("\"" + text + "\" is not " + what);
  }

  String reason() {
    return String.valueOf(getMessage());
  }
}
