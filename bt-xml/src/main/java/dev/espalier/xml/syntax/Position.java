package dev.espalier.xml.syntax;

import dev.espalier.internal.text.Text;

/** A file, line and column, without the element that stands there. */
public record Position(String file, int line, int column) implements Located {
  /** A whole file. */
  public static Position of(String file) {
    return new Position(file, 0, 0);
  }

  public static Position of(Located place) {
    return new Position(place.file(), place.line(), place.column());
  }

  /** The place as {@code file:line:column}, or the name of a whole file. */
  public String text() {
    return Text.printable(file) + (line == 0 ? "" : ":" + line + ":" + column);
  }
}
