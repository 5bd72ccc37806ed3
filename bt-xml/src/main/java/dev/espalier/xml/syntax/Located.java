package dev.espalier.xml.syntax;

/** Something that stands at a place in a file. Lines and columns count from 1; 0 is unknown. */
public interface Located {
  String file();

  int line();

  int column();

  /** The place as {@code file:line}, for a message that mentions a second place. */
  default String where() {
    return file() + ":" + line();
  }
}
