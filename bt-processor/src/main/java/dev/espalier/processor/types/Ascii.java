package dev.espalier.processor.types;

import com.palantir.javapoet.CodeBlock;
import java.util.Locale;

/**
 * Writes source in ASCII. The compiler saves a generated file in the encoding of the sources, which
 * may lack a character that came from an escape or a tree file, and would put "?" in its place.
 */
public final class Ascii {
  private Ascii() {}

  /** Returns a string literal. */
  public static CodeBlock string(String text) {
    return CodeBlock.of("$L", quoted(text, '"'));
  }

  public static String quoted(String text, char quote) {
    String inside =
        text.replace("\\", "\\\\")
            .replace(String.valueOf(quote), "\\" + quote)
            .replace("\n", "\\n")
            .replace("\r", "\\r");
    return source(quote + inside + quote);
  }

  /** Returns the same source with Unicode escapes. */
  public static String source(String source) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c == '\n' || (c >= ' ' && c <= '~')) {
        out.append(c);
      } else {
        out.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      }
    }
    return out.toString();
  }
}
