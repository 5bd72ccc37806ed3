package dev.espalier.xml.literal;

import dev.espalier.internal.text.Spelling;
import dev.espalier.internal.text.Text;
import dev.espalier.xml.model.PortType;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts a user's text into a message: short, and on one line. */
public final class Words {
  private static final int LONGEST = 80;
  private static final int LONGEST_PATH = 300;
  private static final int SHORT_WORD = 6;
  private static final int MOST_LISTED = 12;
  private static final int MOST_COMPARED = 5000;

  private Words() {}

  public static String quote(String text) {
    return "'" + shown(text) + "'";
  }

  public static String tag(String name) {
    return "<" + shown(name) + ">";
  }

  public static String shown(String text) {
    return Text.printable(Text.shortened(text, LONGEST));
  }

  /** A type's name without its packages. */
  public static String type(PortType type) {
    return Text.shortened(type.name(), LONGEST_PATH)
        .replaceAll("\\b[\\p{L}\\p{N}_]++[.$](?=\\p{L})", "");
  }

  public static String route(List<String> steps) {
    return steps.stream()
        .map(step -> Text.shortened(step, LONGEST_PATH))
        .collect(Collectors.joining(" -> "));
  }

  public static String list(Collection<String> names) {
    String some =
        names.stream().limit(MOST_LISTED).map(Words::shown).collect(Collectors.joining(", "));
    return names.size() > MOST_LISTED ? some + ", ..." : some;
  }

  /** The end of a message that offers the nearest name, or nothing if none is near. */
  public static String suggestion(String wrong, Collection<String> names) {
    return nearest(wrong, names).map(near -> "; did you mean " + quote(near) + "?").orElse("");
  }

  public static Optional<String> nearest(String wrong, Collection<String> names) {
    if (wrong.length() > LONGEST || names.size() > MOST_COMPARED) {
      return Optional.empty();
    }
    String joined = wrong.strip().replace("_", "");
    for (String name : names) {
      if (name.replace("_", "").equalsIgnoreCase(joined)) {
        return Optional.of(name);
      }
    }
    // Nodes' names share whole words, so a share of their length would be too generous.
    return Spelling.nearest(wrong, names, wrong.length() <= SHORT_WORD ? 1 : 2);
  }
}
