package dev.espalier.xml.script;

import dev.espalier.internal.platform.Preload;
import dev.espalier.ports.Frame;
import dev.espalier.xml.board.Conversions;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.Value;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Words;
import java.util.List;
import java.util.Map;

/**
 * A parsed script. It is immutable, and serves every scope that it is used in.
 *
 * @param accesses its keys, in the order in which {@link #run} takes their slots
 */
public record Script(String source, List<Expression> statements, List<Access> accesses) {
  static {
    Conversions.prepare();
    Preload.withAnonymous(Operator.class, Comparison.class);
  }

  /**
   * What a script does with one name.
   *
   * @param read whether it may read the entry before it has written it
   * @param mustExist whether it may assign with {@code =} before it has created the entry
   * @param written whether it may write the entry
   * @param surely whether it always does
   */
  public record Access(
      String name, boolean read, boolean mustExist, boolean written, boolean surely) {}

  /**
   * Parses a script, in which the constants' names are numbers and all others are keys.
   *
   * @throws BadValue if it is malformed
   */
  public static Script parse(String source, Map<String, Double> constants) {
    return new Parser(source, constants).script();
  }

  /** A script that throws when it runs, in the place of one that could not be parsed. */
  public static Script broken(String source, String reason) {
    Expression refusal =
        (frame, slots, into) -> {
          throw new BadValue(reason);
        };
    return new Script(source, List.of(refusal), List.of());
  }

  /** Whether its value is that of a plain {@code =}, which in a test is likely a slip. */
  public boolean endsInAssignment() {
    return statements.get(statements.size() - 1) instanceof Expression.Assignment last
        && !last.creates()
        && last.operator() == null;
  }

  /** Runs the script. If it is a test, returns its truth, and otherwise true. */
  public boolean run(Frame frame, List<Slot> slots, Value register, boolean test) {
    try {
      for (int i = 0; i < statements.size(); i++) {
        statements.get(i).evaluate(frame, slots, register);
      }
      return !test || register.truth();
    } catch (BadValue e) {
      throw new BadValue("in the script \"" + Words.shown(source) + "\": " + e.getMessage(), e);
    }
  }
}
