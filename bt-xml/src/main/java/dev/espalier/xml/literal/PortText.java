package dev.espalier.xml.literal;

import org.jspecify.annotations.Nullable;

/**
 * Tells a port's two forms apart: {@code {key}} and a literal. A JSON object is a literal, and a
 * backslash in front makes one of any other text that would name a key.
 */
public final class PortText {
  private PortText() {}

  /** The key that the text names, or null for a literal. {@code {=}} names the port itself. */
  public static @Nullable String key(String port, String text) {
    String bare = text.strip();
    if (bare.length() < 3 || !bare.startsWith("{") || !bare.endsWith("}")) {
      return null;
    }
    String inside = bare.substring(1, bare.length() - 1);
    if (inside.stripLeading().startsWith("\"")) {
      return null;
    }
    return inside.equals("=") ? port : inside;
  }

  /** What a literal says, without its escape. */
  public static String literal(String text) {
    return text.startsWith("\\") && needsEscape(text) ? text.substring(1) : text;
  }

  /** How to write a literal so that it is not taken for a key. */
  public static String escape(String literal) {
    return needsEscape(literal) ? "\\" + literal : literal;
  }

  private static boolean needsEscape(String text) {
    int start = 0;
    while (text.startsWith("\\", start)) {
      start++;
    }
    String rest = text.substring(start).strip();
    return rest.equals("=") || (rest.length() > 2 && rest.startsWith("{") && rest.endsWith("}"));
  }
}
