package dev.espalier.xml.script;

import dev.espalier.ports.Frame;
import dev.espalier.xml.board.Numbers;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.Value;
import dev.espalier.xml.board.ValueKind;
import dev.espalier.xml.literal.Scalars;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A chain such as {@code a < b <= c}, which stops at the first pair that is false. */
record Comparison(Expression first, List<Link> links, Map<String, Double> constants)
    implements Expression {

  record Link(Relation relation, Expression operand) {}

  enum Relation {
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST;

    static Relation of(String symbol) {
      return switch (symbol) {
        case "==" -> EQUAL;
        case "!=" -> UNEQUAL;
        case "<" -> LESS;
        case "<=" -> AT_MOST;
        case ">" -> GREATER;
        case ">=" -> AT_LEAST;
        default -> throw new IllegalArgumentException(symbol);
      };
    }

    boolean holds(double a, double b) {
      return switch (this) {
        case EQUAL -> a == b || Math.abs(a - b) <= Numbers.TOLERANCE;
        case UNEQUAL -> !EQUAL.holds(a, b);
        case LESS -> a < b;
        case AT_MOST -> a <= b;
        case GREATER -> a > b;
        case AT_LEAST -> a >= b;
      };
    }
  }

  @Override
  public Value evaluate(Frame frame, List<Slot> slots, Value into) {
    first.evaluate(frame, slots, into);
    for (int i = 0; i < links.size(); i++) {
      Link link = links.get(i);
      Object left = into.objectIfAny();
      double number = into.kind() == ValueKind.TEXT ? 0 : into.real();
      Object right = link.operand.evaluate(frame, slots, into).objectIfAny();
      boolean holds;
      if (left instanceof String a && right instanceof String b) {
        holds = link.relation.holds(order(a, b), 0);
      } else {
        holds =
            link.relation.holds(
                left instanceof String a ? numberOf(a, right) : number,
                right instanceof String b ? numberOf(b, left) : into.real());
      }
      if (!holds) {
        return into.setTruth(false);
      }
    }
    return into.setTruth(true);
  }

  private double numberOf(String text, @Nullable Object beside) {
    if (beside instanceof Enum<?> constant && !constants.containsKey(text)) {
      Value named = new Value().setObject(text);
      named.convertToConstantLike(constant);
      return named.real();
    }
    Double known = constants.get(text);
    if (known != null) {
      return known;
    }
    return text.equals("true") ? 1 : text.equals("false") ? 0 : Scalars.toDouble(text);
  }

  /** The order of code points, which is that of UTF-8 bytes and not that of {@code compareTo}. */
  private static int order(String a, String b) {
    for (int i = 0; i < Math.min(a.length(), b.length()); i++) {
      if (a.charAt(i) != b.charAt(i)) {
        return a.codePointAt(i) - b.codePointAt(i);
      }
    }
    return a.length() - b.length();
  }
}
