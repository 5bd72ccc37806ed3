package dev.espalier.wiring;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A blackboard key.
 *
 * @param id equal for the same entry: the name for an ordinary key, a token for a local one
 * @param name the key's name
 * @param type its type, written alike wherever it is the same type; empty where it is not known
 * @param spelling how a suggested fix should write the key, such as {@code CUP}; empty in a tree
 *     that is not written in Java
 */
public record Entry(Object id, String name, String type, String spelling) {
  private static final Pattern WORD_BREAK =
      Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+");

  /** A key of a tree in Java, which is taken to be in a constant that is named after it. */
  public static Entry inJava(Object id, String name, String type) {
    String words = WORD_BREAK.matcher(name).replaceAll("_");
    return new Entry(id, name, type, words.toUpperCase(Locale.ROOT));
  }

  /** This key, as a fix should write it somewhere else. */
  public Entry spelt(String other) {
    return new Entry(id, name, type, other);
  }

  /** Whether the key has no name that a caller could supply it by. */
  boolean isLocal() {
    return !(id instanceof String);
  }
}
