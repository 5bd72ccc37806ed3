package dev.espalier.xml.syntax;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An element that is to be written. Whatever its values and text hold stays text. */
public final class Markup {
  private static final int REPLACEMENT = 0xFFFD;

  private final String name;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<Markup> children = new ArrayList<>(0);
  private String text = "";

  public Markup(String name) {
    this.name = name;
  }

  /** Whether XML has a way to hold every character of a text. */
  public static boolean canHold(String text) {
    return text.codePoints().allMatch(Markup::isCharacter);
  }

  /** Whether every XML parser takes this for the name of a tag or an attribute. */
  public static boolean isName(String name) {
    return name.matches(
        "[A-Za-z_\\p{L}&&[^\\u00AA\\u00B5\\u00BA]][-\\w\\p{L}\\p{M}&&[^\\u00AA\\u00B5\\u00BA]]*");
  }

  private static boolean isCharacter(int c) {
    return c < ' '
        ? c == '\t' || c == '\n' || c == '\r'
        : Character.getType(c) != Character.SURROGATE && c != 0xFFFE && c != 0xFFFF;
  }

  public Markup with(String attribute, String value) {
    attributes.put(attribute, value);
    return this;
  }

  /** The values of its attributes. */
  public Collection<String> values() {
    return attributes.values();
  }

  public Markup add(Markup child) {
    children.add(child);
    return this;
  }

  public Markup saying(String content) {
    text = content;
    return this;
  }

  /** The whole document, of which this is the root. It is to be saved as UTF-8. */
  public String document() {
    var out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    write(out, "");
    return out.toString();
  }

  private void write(StringBuilder out, String indent) {
    out.append(indent).append('<').append(name);
    attributes.forEach(
        (attribute, value) ->
            escape(value, out.append(' ').append(attribute).append("=\"")).append('"'));
    if (children.isEmpty() && text.isEmpty()) {
      out.append("/>\n");
      return;
    }
    escape(text, out.append('>'));
    if (!children.isEmpty()) {
      out.append('\n');
      String deeper = indent + "  ";
      for (Markup child : children) {
        child.write(out, deeper);
      }
      out.append(indent);
    }
    out.append("</").append(name).append(">\n");
  }

  private static StringBuilder escape(String text, StringBuilder out) {
    for (int c : text.codePoints().toArray()) {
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
    return out;
  }
}
