package dev.espalier.internal.text;

/** Keeps text as text in XML. */
public final class XmlText {
  private static final int REPLACEMENT = 0xFFFD;

  private XmlText() {}

  /** Whether XML has a way to hold this code point. */
  public static boolean isCharacter(int c) {
    return c < ' '
        ? c == '\t' || c == '\n' || c == '\r'
        : Character.getType(c) != Character.SURROGATE && c != 0xFFFE && c != 0xFFFF;
  }

  /** Writes text for an element's content, or for an attribute in double quotes. */
  public static String escaped(String text) {
    var out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      switch (c) {
        case '<' -> out.append("&lt;");
        case '>' -> out.append("&gt;");
        case '&' -> out.append("&amp;");
        case '"' -> out.append("&quot;");
        // A parser would turn these into spaces.
        case '\t', '\n', '\r' -> out.append("&#").append(c).append(';');
        default -> out.appendCodePoint(isCharacter(c) ? c : REPLACEMENT);
      }
    }
    return out.toString();
  }
}
