package dev.espalier.xml.document;

import static dev.espalier.xml.literal.Words.quote;

import java.util.Optional;

/** What the format allows as a name. */
public final class Names {
  private static final String BARRED = "<>&\"'/\\:*?|.";

  private Names() {}

  /** Whether an attribute of this name is a port, rather than a condition or an editor's mark. */
  public static boolean isPort(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (i == 0 ? !Character.isLetter(c) : c == ' ' || (c != '.' && isBarred(c))) {
        return false;
      }
    }
    return !name.isEmpty() && !name.equals("name") && !name.equals("ID");
  }

  /** The tag of the node that a method gives: {@code moveTo} gives {@code MoveTo}. */
  public static String idOf(String method) {
    int first = method.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + method.substring(Character.charCount(first));
  }

  /** What is wrong with the ID of a tree or a node type, if anything. */
  public static Optional<String> faultOfId(String id) {
    for (int i = 0; i < id.length(); i++) {
      if (isControl(id.charAt(i))) {
        return Optional.of("the ID " + quote(id) + " may not hold a control character");
      }
    }
    return id.isBlank() ? Optional.of(quote(id) + " cannot be an ID") : Optional.empty();
  }

  /**
   * The same by the rules of BehaviorTree.CPP 4.10, which refuses IDs that its forerunners took.
   */
  public static Optional<String> faultOfExportedId(String id) {
    if (id.isBlank() || id.equals("Root") || id.equals("root")) {
      return Optional.of(quote(id) + " cannot be an ID");
    }
    return id.chars()
        .filter(c -> c == ' ' || isBarred(c))
        .mapToObj(c -> "the ID " + quote(id) + " may not hold " + quote(Character.toString(c)))
        .findFirst();
  }

  /** Whether a tag, such as {@code Action}, says what its node is in an {@code ID} attribute. */
  public static boolean takesId(String tag) {
    return UsageReader.TAGS_WITH_ID.contains(tag);
  }

  public static boolean isInstanceName(String name) {
    return name.chars().noneMatch(c -> isControl(c) && c != '\t' && c != '\r' && c != '\n');
  }

  private static boolean isBarred(int c) {
    return isControl(c) || BARRED.indexOf(c) >= 0;
  }

  private static boolean isControl(int c) {
    return c < ' ' || c == 0x7F;
  }
}
