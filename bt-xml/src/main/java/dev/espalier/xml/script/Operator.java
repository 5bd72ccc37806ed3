package dev.espalier.xml.script;

import dev.espalier.xml.board.Numbers;
import dev.espalier.xml.literal.BadValue;

/** The operators that take two numbers and give a real. */
enum Operator {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  AND,
  OR,
  XOR;

  /** A string that doubles in each statement would otherwise fill any heap in one tick. */
  private static final int LONGEST_STRING = 1 << 24;

  static Operator of(char symbol) {
    return switch (symbol) {
      case '+' -> ADD;
      case '-' -> SUBTRACT;
      case '*' -> MULTIPLY;
      case '/' -> DIVIDE;
      case '&' -> AND;
      case '|' -> OR;
      case '^' -> XOR;
      default -> throw new IllegalArgumentException(String.valueOf(symbol));
    };
  }

  double apply(double a, double b) {
    return switch (this) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case AND -> (double) (Numbers.whole(a) & Numbers.whole(b));
      case OR -> (double) (Numbers.whole(a) | Numbers.whole(b));
      case XOR -> (double) (Numbers.whole(a) ^ Numbers.whole(b));
    };
  }

  static String join(String a, String b) {
    if (a.length() > LONGEST_STRING - b.length()) {
      throw new BadValue("a string would grow past the limit of 16,777,216 characters");
    }
    return a + b;
  }
}
