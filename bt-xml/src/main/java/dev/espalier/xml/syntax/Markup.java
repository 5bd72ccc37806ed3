package dev.espalier.xml.syntax;

import dev.espalier.internal.text.XmlText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An element that is to be written. Whatever its values and text hold stays text. */
public final class Markup {
  private final String name;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<Markup> children = new ArrayList<>(0);
  private String text = "";

  public Markup(String name) {
    this.name = name;
  }

  /** Whether XML has a way to hold every character of a text. */
  public static boolean canHold(String text) {
    return text.codePoints().allMatch(XmlText::isCharacter);
  }

  /** Whether every XML parser takes this for the name of a tag or an attribute. */
  public static boolean isName(String name) {
    return name.matches(
        "[A-Za-z_\\p{L}&&[^\\u00AA\\u00B5\\u00BA]][-\\w\\p{L}\\p{M}&&[^\\u00AA\\u00B5\\u00BA]]*");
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
        (attribute, value) -> out.append(" " + attribute + "=\"" + XmlText.escaped(value) + "\""));
    if (children.isEmpty() && text.isEmpty()) {
      out.append("/>\n");
      return;
    }
    out.append('>').append(XmlText.escaped(text));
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
}
