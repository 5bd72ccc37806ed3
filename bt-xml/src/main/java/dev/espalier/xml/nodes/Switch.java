package dev.espalier.xml.nodes;

import dev.espalier.Status;
import dev.espalier.internal.model.Scratch;
import dev.espalier.internal.model.UnknownValue;
import dev.espalier.internal.platform.Preload;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.Setup;
import dev.espalier.xml.board.Conversions;
import dev.espalier.xml.board.Numbers;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.ValueKind;
import dev.espalier.xml.literal.Scalars;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** On every tick, runs the child of the first case that matches, or else the last child. */
public record Switch(List<Child> children, Operand variable, List<Operand> cases)
    implements Behavior {

  static {
    Conversions.prepare();
    Preload.withAnonymous(Switch.class);
    Preload.classes(Guessed.class, Literal.class);
  }

  /** One side of a match: a text, a number, or both. */
  public interface Operand {
    /** Null if there is none, or if the value is only a number. */
    @Nullable String text(Frame frame);

    /** NaN if there is none. */
    double number(Frame frame);

    static Operand of(@Nullable String literal, Map<String, Double> constants) {
      return new Literal(literal, literal == null ? Double.NaN : numberOf(literal, constants));
    }

    static Operand of(Cell<Object> cell, Map<String, Double> constants, Setup setup) {
      return cell instanceof UnknownValue unknown
          ? new Guessed(unknown)
          : new Stored((Slot) cell, constants, setup.variable());
    }
  }

  private record Literal(@Nullable String value, double real) implements Operand, Scratch {
    @Override
    public @Nullable String text(Frame frame) {
      return value;
    }

    @Override
    public double number(Frame frame) {
      return real;
    }
  }

  /** Is for the explorer, which tries both a match and none. */
  private record Guessed(UnknownValue value) implements Operand {
    @Override
    public @Nullable String text(Frame frame) {
      return null;
    }

    @Override
    public double number(Frame frame) {
      return Double.NaN;
    }
  }

  /** Keeps the number of the latest text, since parsing allocates. */
  private record Stored(Slot slot, Map<String, Double> constants, Variable<Literal> latest)
      implements Operand {
    @Override
    public @Nullable String text(Frame frame) {
      ValueKind kind = slot.kind(frame);
      Object value =
          kind == ValueKind.TEXT
              ? slot.get(frame)
              : kind == ValueKind.INT ? slot.origin(frame) : null;
      if (value instanceof Enum<?> constant) {
        return constant.name();
      }
      return value instanceof String || value instanceof Boolean ? value.toString() : null;
    }

    @Override
    public double number(Frame frame) {
      return switch (slot.kind(frame)) {
        case INT -> (double) slot.getLong(frame);
        case REAL -> toSixDecimals(slot.getDouble(frame));
        case TEXT -> parsed((String) slot.get(frame), frame);
        default -> Double.NaN;
      };
    }

    private double parsed(String text, Frame frame) {
      if (!Scalars.isReal(text)) {
        return numberOf(text, constants);
      }
      Literal known = latest.get(frame);
      if (known == null || !text.equals(known.value)) {
        known = new Literal(text, numberOf(text, constants));
        latest.set(frame, known);
      }
      return known.real;
    }

    /** BehaviorTree.CPP compares a real by its text, which has six decimals. */
    private static double toSixDecimals(double real) {
      return Math.abs(real) < 1e9 ? Math.rint(real * 1e6) / 1e6 : real;
    }
  }

  private static double numberOf(String text, Map<String, Double> constants) {
    Double constant = constants.get(text);
    if (constant != null) {
      return constant;
    }
    return Scalars.isReal(text) && !text.endsWith("inf") && !text.equals("nan")
        ? Double.parseDouble(text)
        : Double.NaN;
  }

  @Override
  public Status tick(Frame frame, boolean starting) {
    String text = variable.text(frame);
    double number = variable.number(frame);
    int pick = 0;
    while (pick < cases.size() && !matches(cases.get(pick), text, number, frame)) {
      pick++;
    }
    for (int i = 0; i < children.size(); i++) {
      if (i != pick) {
        children.get(i).halt(frame);
      }
    }
    return children.get(pick).tick(frame);
  }

  private boolean matches(Operand option, @Nullable String text, double number, Frame frame) {
    if ((variable instanceof Guessed ? variable : option) instanceof Guessed guessed) {
      return guessed.value.guess(2) == 0;
    }
    return (text != null && text.equals(option.text(frame)))
        || Math.abs(number - option.number(frame)) <= Numbers.TOLERANCE;
  }
}
