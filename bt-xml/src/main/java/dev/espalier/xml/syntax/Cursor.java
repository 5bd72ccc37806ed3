package dev.espalier.xml.syntax;

import java.nio.CharBuffer;

/** A place in a text that only moves forward, counting lines and columns as an editor does. */
final class Cursor {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final String file;
  private final String text;
  private int offset;
  private int line = 1;
  private int column = 1;

  Cursor(String file, String text) {
    this.file = file;
    this.text = text;
    offset = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
  }

  Position place() {
    return new Position(file, line, column);
  }

  boolean atEnd() {
    return offset >= text.length();
  }

  /** The character this far ahead, or NUL past the end. */
  char peek(int ahead) {
    return offset + ahead < text.length() ? text.charAt(offset + ahead) : 0;
  }

  /** Moves past the prefix, if it is next. */
  boolean take(String prefix) {
    boolean found = text.startsWith(prefix, offset);
    if (found) {
      advance(prefix.length());
    }
    return found;
  }

  String take(int length) {
    int start = offset;
    advance(length);
    return text.substring(start, offset);
  }

  /** How far it is to the next occurrence, or -1. */
  int distanceTo(String wanted) {
    int found = text.indexOf(wanted, offset);
    return found < 0 ? -1 : found - offset;
  }

  /** What is still to come, without a copy. */
  CharSequence rest() {
    return CharBuffer.wrap(text, offset, text.length());
  }

  int distanceToEnd() {
    return text.length() - offset;
  }

  void skipSpace() {
    while (Character.isWhitespace(peek(0))) {
      advance(1);
    }
  }

  void advance(int count) {
    for (int end = offset + count; offset < end; offset++) {
      char passed = text.charAt(offset);
      if (passed == '\n' || (passed == '\r' && peek(1) != '\n')) {
        line++;
        column = 1;
      } else if (!Character.isLowSurrogate(passed)) {
        column++;
      }
    }
  }
}
