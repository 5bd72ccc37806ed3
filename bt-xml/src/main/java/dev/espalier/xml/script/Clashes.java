package dev.espalier.xml.script;

import static dev.espalier.xml.board.ValueKind.OTHER;
import static dev.espalier.xml.board.ValueKind.REAL;
import static dev.espalier.xml.board.ValueKind.TEXT;

import dev.espalier.xml.board.Codec;
import dev.espalier.xml.board.Content;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.literal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds, without running a script, an operator that is sure to refuse what it is given. Parts that
 * a run may pass over, such as the branches of {@code ?:}, are not looked into.
 */
public final class Clashes {
  private static final Content NUMBER = Content.of(REAL);

  private final Script script;
  private final List<Content> entries;

  /** What runs, but is unlikely to be meant. */
  public final List<String> doubts = new ArrayList<>(0);

  /** Takes what is known of the script's keys, in the order of its accesses. */
  public Clashes(Script script, List<Content> entries) {
    this.script = script;
    this.entries = entries;
  }

  /** Gives the first clash, or null. */
  public @Nullable String first(boolean test) {
    try {
      Content last = Content.UNKNOWN;
      for (Expression statement : script.statements()) {
        last = of(statement);
      }
      if (test) {
        needTruth(script.statements().get(script.statements().size() - 1), last);
      }
      return null;
    } catch (BadValue clash) {
      return clash.getMessage();
    }
  }

  private Content of(Expression part) {
    if (part instanceof Expression.Whole whole) {
      return Content.of(whole.value());
    } else if (part instanceof Expression.Real real) {
      return Content.of(real.value());
    } else if (part instanceof Expression.Text text) {
      return Content.of(text.value());
    } else if (part instanceof Expression.Name name) {
      return entries.get(name.index());
    } else if (part instanceof Expression.Prefix prefix) {
      Content operand = of(prefix.operand());
      if (prefix.symbol() == '!' && operand.kind() == TEXT) {
        needTruth(prefix.operand(), operand);
      } else {
        needNumber(prefix.operand(), operand);
      }
      return NUMBER;
    } else if (part instanceof Expression.Logic logic) {
      needTruth(logic.left(), of(logic.left()));
      needTruth(logic.right(), of(logic.right()));
      return NUMBER;
    } else if (part instanceof Expression.Arithmetic sum) {
      return arithmetic(sum.operator(), sum.left(), sum.right());
    } else if (part instanceof Expression.Join join) {
      Content left = scalar(join.left());
      if (scalar(join.right()).kind().isNumber() && left.kind().isNumber()) {
        throw new BadValue("'..' needs a string on one side");
      }
      return Content.of(TEXT);
    } else if (part instanceof Expression.Choice choice) {
      scalar(choice.test());
    } else if (part instanceof Comparison chain) {
      comparison(chain);
      return NUMBER;
    } else if (part instanceof Expression.Assignment assignment) {
      assignment(assignment);
    }
    return Content.UNKNOWN;
  }

  private Content arithmetic(Operator operator, Expression left, Expression right) {
    Content first = scalar(left);
    Content second = scalar(right);
    if (operator == Operator.ADD && !first.kind().isNumber() && !second.kind().isNumber()) {
      return first.kind() == TEXT || second.kind() == TEXT ? Content.of(TEXT) : Content.UNKNOWN;
    }
    needNumber(left, first);
    needNumber(right, second);
    return NUMBER;
  }

  private void comparison(Comparison chain) {
    Comparison.Link link = chain.links().get(0);
    Content first = scalar(chain.first());
    Content second = scalar(link.operand());
    boolean orders =
        link.relation() != Comparison.Relation.EQUAL
            && link.relation() != Comparison.Relation.UNEQUAL;
    if (first.kind() == TEXT && second.kind() == TEXT) {
      if (orders && (isAlways(first, Scalars::isReal) || isAlways(second, Scalars::isReal))) {
        doubts.add(
            nameOf(chain.first())
                + " and "
                + nameOf(link.operand())
                + " are text, and compare letter by letter, so that '9' < '10' is false; set numbers with <Script>, and without quotes");
      }
      return;
    }
    Predicate<String> noNumber =
        text ->
            !Scalars.isReal(text)
                && !Scalars.isTruthWord(text)
                && !chain.constants().containsKey(text);
    if (isPlainNumber(second) && isAlways(first, noNumber)) {
      needNumber(chain.first(), first);
    } else if (isPlainNumber(first) && isAlways(second, noNumber)) {
      needNumber(link.operand(), second);
    }
  }

  /** An enum's constant is a number too, but compares with its name. */
  private static boolean isPlainNumber(Content content) {
    Codec codec = content.codec();
    return content.kind().isNumber() && (codec == null || codec.type().constants().isEmpty());
  }

  private void assignment(Expression.Assignment assignment) {
    var target = new Expression.Name(assignment.index());
    Operator operator = assignment.operator();
    Content value =
        operator == null
            ? of(assignment.value())
            : arithmetic(operator, target, assignment.value());
    Content entry = of(target);
    Codec codec = entry.codec();
    if (codec == null) {
      return;
    }
    boolean mismatched =
        entry.kind() == TEXT
            ? value.kind().isNumber() || value.kind() == OTHER
            : entry.kind().isNumber() && value.kind() == OTHER;
    String refusal =
        mismatched
            ? "it cannot become " + (value.kind() == OTHER ? "an object" : "a number")
            : value.refusalBy(codec);
    if (refusal != null) {
      throw new BadValue(
          nameOf(target) + " is of type " + Words.type(codec.type()) + ", and " + refusal);
    }
  }

  private Content scalar(Expression part) {
    Content content = of(part);
    if (content.kind() == OTHER) {
      throw new BadValue(describe(part, content) + ", which a script can only copy");
    }
    return content;
  }

  private void needNumber(Expression part, Content content) {
    if (content.kind() == TEXT || content.kind() == OTHER) {
      throw new BadValue(describe(part, content) + ", where a number is needed");
    }
  }

  private void needTruth(Expression part, Content content) {
    if (content.kind() == OTHER) {
      throw new BadValue(describe(part, content) + ", which a script can only copy");
    }
    if (isAlways(content, text -> !Scalars.isTruthWord(text))) {
      throw new BadValue(
          describe(part, content) + ", and not true or false; compare it with something");
    }
  }

  /** Whether all its values are known, and are texts that pass the test. */
  private static boolean isAlways(Content content, Predicate<String> test) {
    return !content.values().isEmpty()
        && content.values().stream()
            .allMatch(value -> value instanceof String text && test.test(text));
  }

  private String describe(Expression part, Content content) {
    Codec codec = content.codec();
    return nameOf(part) + (codec == null ? " is text" : " is of type " + Words.type(codec.type()));
  }

  private String nameOf(Expression part) {
    if (part instanceof Expression.Name name) {
      return "the key " + Words.quote(script.accesses().get(name.index()).name());
    }
    return part instanceof Expression.Text text ? Words.quote(text.value()) : "an operand";
  }
}
