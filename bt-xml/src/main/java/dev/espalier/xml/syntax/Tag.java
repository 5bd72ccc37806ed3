package dev.espalier.xml.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element, placed at its {@code <}. Its text is stripped, and is its own, not its children's.
 */
public record Tag(
    String name,
    List<Attribute> attributes,
    List<Tag> children,
    String text,
    String file,
    int line,
    int column)
    implements Located {

  public @Nullable Attribute attribute(String wanted) {
    return Attribute.find(attributes, wanted);
  }

  public @Nullable String value(String attributeName) {
    Attribute attribute = attribute(attributeName);
    return attribute == null ? null : attribute.value();
  }
}
