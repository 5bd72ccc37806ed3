package dev.espalier.xml.literal;

import dev.espalier.xml.model.PortType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells a port's two forms apart: {@code {key}} and a literal. A JSON object is a literal, and a
 * backslash in front makes one of any other text that would name a key.
 */
public final class PortText {
  private static final Pattern NEARLY_A_KEY =
      Pattern.compile("[\\s${]*+([\\p{L}_@][\\p{L}\\p{N}_]*+)[\\s}]*+");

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

  /** The end of a message about a bad literal that was probably meant as a key, or nothing. */
  public static String keyHint(String port, String literal, PortType type) {
    Matcher name = NEARLY_A_KEY.matcher(literal);
    boolean braced = literal.contains("{") || literal.contains("}");
    boolean composite = type.item().isPresent() || !type.components().isEmpty();
    return (braced || composite) && name.matches()
        ? "; for the key, write " + Words.shown(port + "=\"{" + name.group(1) + "}\"")
        : "";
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
