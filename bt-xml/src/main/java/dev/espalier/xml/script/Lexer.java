package dev.espalier.xml.script;

import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.literal.Words;
import java.util.HexFormat;
import java.util.List;

/** Cuts a script into tokens, one at a time. */
final class Lexer {
  /** Longer symbols come first. */
  private static final List<String> SYMBOLS =
      List.of(
          ":=", "+=", "-=", "*=", "/=", "==", "!=", "<=", ">=", "&&", "||", "..", "=", "<", ">",
          "+", "-", "*", "/", "&", "|", "^", "!", "~", "?", ":", "(", ")", ";");

  enum TokenType {
    INTEGER,
    REAL,
    STRING,
    NAME,
    SYMBOL,
    END
  }

  record Token(TokenType type, String text, int offset) {
    boolean is(String symbol) {
      return type == TokenType.SYMBOL && text.equals(symbol);
    }
  }

  private final String source;
  private int at;

  Lexer(String source) {
    this.source = source;
  }

  static BadValue error(String message, int offset) {
    return new BadValue(message + " (at character " + (offset + 1) + ")");
  }

  Token next() {
    while (Character.isWhitespace(charAt(at))) {
      at++;
    }
    if (at >= source.length()) {
      return new Token(TokenType.END, "", at);
    }
    char first = charAt(at);
    if (first >= '0' && first <= '9') {
      return number();
    }
    if (isWordPart(first) || (first == '@' && isWordPart(charAt(at + 1)))) {
      return take(TokenType.NAME, wordEnd(at + 1));
    }
    if (first == '\'') {
      int close = source.indexOf('\'', at + 1);
      if (close < 0) {
        throw error("a string is never closed", at);
      }
      return take(TokenType.STRING, close + 1);
    }
    for (String symbol : SYMBOLS) {
      if (source.startsWith(symbol, at)) {
        return take(TokenType.SYMBOL, at + symbol.length());
      }
    }
    String found = Words.quote(Character.toString(source.codePointAt(at)));
    throw error(first == '"' ? "strings take single quotes" : found + " has no meaning here", at);
  }

  private Token number() {
    boolean hex = source.regionMatches(true, at, "0x", 0, 2) && isHexDigit(at + 2);
    int digits = hex ? hexEnd(at + 2) : Scalars.digitsEnd(source, at);
    int end = digits;
    if (!hex) {
      boolean fraction = charAt(end) == '.' && Scalars.digitsEnd(source, end + 1) > end + 1;
      end = Scalars.exponentEnd(source, fraction ? Scalars.digitsEnd(source, end + 1) : end);
    }
    if (isWordPart(charAt(end)) || (charAt(end) == '.' && (hex || charAt(end + 1) != '.'))) {
      throw error(Words.quote(source.substring(at, wordEnd(end + 1))) + " is not a number", at);
    }
    return take(end == digits ? TokenType.INTEGER : TokenType.REAL, end);
  }

  private Token take(TokenType type, int end) {
    var token = new Token(type, source.substring(at, end), at);
    at = end;
    return token;
  }

  private int hexEnd(int start) {
    int end = start;
    while (isHexDigit(end)) {
      end++;
    }
    return end;
  }

  private int wordEnd(int start) {
    int end = start;
    while (isWordPart(charAt(end))) {
      end++;
    }
    return end;
  }

  private boolean isHexDigit(int index) {
    return HexFormat.isHexDigit(charAt(index));
  }

  private static boolean isWordPart(char c) {
    return c < 0x80 && (Character.isLetterOrDigit(c) || c == '_');
  }

  private char charAt(int index) {
    return index < source.length() ? source.charAt(index) : 0;
  }
}
