package dev.espalier.xml.board;

import static dev.espalier.xml.literal.Words.quote;

import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Problems;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Warns of keys that nothing writes and that look like mistakes. Such a key is legal, since the
 * caller may supply it, so without a warning the mistake would show only when the tree gets there.
 *
 * @param entries those of one scope
 * @param spare the names that are given a value there, and that nothing reads
 * @param callerHas whether the scope's caller knows a name
 */
record Slips(Collection<BoardEntry> entries, List<String> spare, Predicate<String> callerHas) {
  /** Comparing names in pairs is quadratic, so scopes larger than this are not checked. */
  static final int MOST_KEYS = 200;

  private static final Map<String, String> OPERATORS = Map.of("and", "&&", "or", "||", "not", "!");

  void report(Problems problems) {
    for (BoardEntry entry : entries) {
      String hint = entry.isRead() && !entry.isGiven() ? hint(entry.key().name()) : "";
      if (!hint.isEmpty()) {
        problems.warning(
            entry.firstUse(), "nothing writes the key " + quote(entry.key().name()) + hint);
      }
    }
  }

  private String hint(String name) {
    if (OPERATORS.containsKey(name)) {
      return "; for the operator, write " + OPERATORS.get(name);
    }
    if (name.contains("{") || name.contains("}")) {
      return "; a port takes one key or one literal, so join text in a <Script> first";
    }
    if (callerHas.test(name)) {
      String remapping = Words.shown(name + "=\"{" + name + "}\"");
      return " in this subtree; for the caller's, add " + remapping + " to the <SubTree>";
    }
    for (BoardEntry entry : entries) {
      PortType type = entry.enumWith(name);
      if (type != null) {
        return "; for the constant, register withEnum(" + Words.type(type) + ".class)";
      }
    }
    // Short names are all near each other, and a wrong guess here would blame a sound tree.
    String bare = name.strip();
    return Words.suggestion(
        name, spare.stream().filter(other -> other.regionMatches(true, 0, bare, 0, 1)).toList());
  }
}
