package dev.espalier.xml.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attribute with its entities replaced, placed at the start of its name. */
public record Attribute(String name, String value, String file, int line, int column)
    implements Located {

  public Attribute(String name, String value, Located place) {
    this(name, value, place.file(), place.line(), place.column());
  }

  public static @Nullable Attribute find(List<Attribute> attributes, String name) {
    for (Attribute attribute : attributes) {
      if (attribute.name.equals(name)) {
        return attribute;
      }
    }
    return null;
  }

  public Attribute renamed(String other) {
    return new Attribute(other, value, this);
  }

  public Attribute withValue(String other) {
    return new Attribute(name, other, this);
  }
}
