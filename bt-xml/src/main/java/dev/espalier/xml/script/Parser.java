package dev.espalier.xml.script;

import static dev.espalier.xml.literal.Words.quote;

import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.script.Comparison.Relation;
import dev.espalier.xml.script.Lexer.Token;
import dev.espalier.xml.script.Lexer.TokenType;
import dev.espalier.xml.script.Script.Access;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Parses a script by precedence climbing. */
final class Parser {
  private static final int MAX_NAMES = 256;

  private static final int MAX_LENGTH = 100_000;

  /** Parsing recurses once per level of nesting, and running once per operator at worst. */
  private static final int MAX_NESTING = 100;

  private static final int MAX_OPERATORS = 1000;
  private static final int COMPARISON = 3;
  private static final Set<String> ASSIGNMENTS = Set.of(":=", "=", "+=", "-=", "*=", "/=");

  private final String source;
  private final Map<String, Double> constants;
  private final Lexer lexer;
  private final Map<String, Integer> indexes = new HashMap<>();

  /** What the script does with each key, in the order of evaluation. */
  private final List<Access> accesses = new ArrayList<>();

  private Token token;
  private Token following;
  private int nesting;
  private int operators;

  /** How many enclosing expressions may be skipped at run time, as a branch of ?: may. */
  private int conditional;

  Parser(String source, Map<String, Double> constants) {
    if (source.length() > MAX_LENGTH) {
      throw new BadValue("the script is too long: the limit is 100,000 characters");
    }
    this.source = source;
    this.constants = constants;
    lexer = new Lexer(source);
    token = lexer.next();
    following = lexer.next();
  }

  Script script() {
    List<Expression> statements = new ArrayList<>();
    do {
      operators = 0;
      statements.add(expression());
      while (token.is(";")) {
        take();
      }
    } while (token.type() != TokenType.END);
    return new Script(source, List.copyOf(statements), List.copyOf(accesses));
  }

  private Expression expression() {
    if (token.type() == TokenType.NAME && isAssignment(following)) {
      return assignment();
    }
    Expression value = choice();
    if (isAssignment(token)) {
      throw error("only a name can be assigned to; to compare, write ==");
    }
    return value;
  }

  private static boolean isAssignment(Token candidate) {
    return candidate.type() == TokenType.SYMBOL && ASSIGNMENTS.contains(candidate.text());
  }

  private Expression assignment() {
    String name = token.text();
    if (constants.containsKey(name) || name.equals("true") || name.equals("false")) {
      throw error(quote(name) + " is a constant, and cannot be assigned to");
    }
    take();
    String symbol = operator().text();
    Expression value = nested(this::expression);
    boolean creates = symbol.equals(":=");
    Operator operator = creates || symbol.equals("=") ? null : Operator.of(symbol.charAt(0));
    if (operator != null) {
      noteRead(name);
    }
    int index = noteWrite(name, creates);
    return new Expression.Assignment(index, creates, operator, value);
  }

  private Expression choice() {
    Expression test = binary(1);
    if (!token.is("?")) {
      return test;
    }
    operator();
    conditional++;
    Expression yes = nested(this::expression);
    expect(":");
    Expression no = nested(this::choice);
    conditional--;
    return new Expression.Choice(test, yes, no);
  }

  private Expression binary(int loosest) {
    Expression left = prefix();
    for (int level = level(); level >= loosest; level = level()) {
      if (level == COMPARISON) {
        left = comparison(left);
        continue;
      }
      String symbol = operator().text();
      Expression right = binary(level + 1);
      left =
          switch (symbol) {
            case "&&", "||" -> new Expression.Logic(symbol.equals("&&"), left, right);
            case ".." -> new Expression.Join(left, right);
            default -> new Expression.Arithmetic(Operator.of(symbol.charAt(0)), left, right);
          };
    }
    return left;
  }

  /** How tightly the present token binds as a binary operator, or 0 if it is none. */
  private int level() {
    return switch (token.type() == TokenType.SYMBOL ? token.text() : "") {
      case "||" -> 1;
      case "&&" -> 2;
      case "==", "!=", "<", "<=", ">", ">=" -> COMPARISON;
      case "|", "^" -> 4;
      case "&" -> 5;
      case "+", "-", ".." -> 6;
      case "*", "/" -> 7;
      default -> 0;
    };
  }

  private Expression comparison(Expression first) {
    List<Comparison.Link> links = new ArrayList<>();
    for (; level() == COMPARISON; conditional++) {
      Relation relation = Relation.of(operator().text());
      links.add(new Comparison.Link(relation, binary(COMPARISON + 1)));
    }
    conditional -= links.size();
    return new Comparison(first, List.copyOf(links), constants);
  }

  private Expression prefix() {
    if (token.is("-") || token.is("!") || token.is("~")) {
      return new Expression.Prefix(operator().text().charAt(0), nested(this::prefix));
    }
    if (token.is("(")) {
      take();
      Expression inside = nested(this::expression);
      expect(")");
      return inside;
    }
    String text = token.text();
    Expression value =
        switch (token.type()) {
          case INTEGER -> whole(text);
          case REAL -> new Expression.Real(Scalars.toDouble(text));
          case STRING -> new Expression.Text(text.substring(1, text.length() - 1));
          case NAME -> name(text);
          default -> throw error("expected a value, but found " + found());
        };
    take();
    return value;
  }

  private Expression whole(String text) {
    boolean hex = text.regionMatches(true, 0, "0x", 0, 2);
    try {
      long value = hex ? Long.parseLong(text.substring(2), 16) : Long.parseLong(text);
      return new Expression.Whole(value);
    } catch (NumberFormatException e) {
      throw error(quote(text) + " does not fit in 64 bits");
    }
  }

  private Expression name(String name) {
    if (following.is("(") && following.offset() == token.offset() + name.length()) {
      throw error("a script cannot call " + quote(name) + "; make it a node");
    }
    if (name.equals("true") || name.equals("false")) {
      return new Expression.Real(name.equals("true") ? 1 : 0);
    }
    Double constant = constants.get(name);
    if (constant != null) {
      return new Expression.Real(constant);
    }
    return new Expression.Name(noteRead(name));
  }

  private Expression nested(Supplier<Expression> piece) {
    if (++nesting > MAX_NESTING) {
      throw error("nested too deeply: the limit is 100 levels");
    }
    Expression parsed = piece.get();
    nesting--;
    return parsed;
  }

  private Token operator() {
    if (++operators > MAX_OPERATORS) {
      throw error("too long: the limit is 1,000 operators in one expression");
    }
    return take();
  }

  private void expect(String symbol) {
    if (!token.is(symbol)) {
      throw error("expected '" + symbol + "', but found " + found());
    }
    take();
  }

  private Token take() {
    Token taken = token;
    token = following;
    following = lexer.next();
    return taken;
  }

  private String found() {
    return token.type() == TokenType.END ? "the end" : quote(token.text());
  }

  private BadValue error(String message) {
    return Lexer.error(message, token.offset());
  }

  /** Notes a read of a key, and gives the index of its slot. */
  int noteRead(String name) {
    int index = indexOf(name);
    Access before = accesses.get(index);
    boolean read = before.read() || !before.surely();
    accesses.set(
        index, new Access(name, read, before.mustExist(), before.written(), before.surely()));
    return index;
  }

  int noteWrite(String name, boolean creates) {
    boolean surely = conditional == 0;
    int index = indexOf(name);
    Access before = accesses.get(index);
    boolean mustExist = before.mustExist() || (!creates && !before.surely());
    accesses.set(
        index, new Access(name, before.read(), mustExist, true, before.surely() || surely));
    return index;
  }

  private int indexOf(String name) {
    int index = indexes.computeIfAbsent(name, unused -> accesses.size());
    if (index == MAX_NAMES) {
      throw new BadValue("the script names too many keys: the limit is 256");
    }
    if (index == accesses.size()) {
      accesses.add(new Access(name, false, false, false, false));
    }
    return index;
  }
}
