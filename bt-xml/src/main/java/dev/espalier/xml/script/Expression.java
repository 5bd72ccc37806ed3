package dev.espalier.xml.script;

import dev.espalier.ports.Frame;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.Value;
import dev.espalier.xml.board.ValueKind;
import dev.espalier.xml.literal.BadValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a script. It leaves its value in the register; a name is an index into the slots. */
interface Expression {
  Value evaluate(Frame frame, List<Slot> slots, Value into);

  record Whole(long value) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      return into.setWhole(value);
    }
  }

  record Real(double value) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      return into.setReal(value);
    }
  }

  record Text(String value) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      return into.setObject(value);
    }
  }

  record Name(int index) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      return into.load(slots.get(index), frame);
    }
  }

  record Prefix(char symbol, Expression operand) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      if (operand.evaluate(frame, slots, into).isTruthWord() && symbol == '!') {
        return into.setTruth(!into.truth());
      }
      double value = into.real();
      return switch (symbol) {
        case '-' -> into.setReal(-value);
        case '!' -> into.setTruth(value == 0);
        default -> into.setReal(Operator.XOR.apply(value, -1));
      };
    }
  }

  /** Both sides are always evaluated. */
  record Logic(boolean and, Expression left, Expression right) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      boolean first = left.evaluate(frame, slots, into).truth();
      boolean second = right.evaluate(frame, slots, into).truth();
      return into.setTruth(and ? first && second : first || second);
    }
  }

  record Arithmetic(Operator operator, Expression left, Expression right) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      if (left.evaluate(frame, slots, into).kind() == ValueKind.TEXT && operator == Operator.ADD) {
        String first = into.text();
        return into.setObject(Operator.join(first, string(right.evaluate(frame, slots, into))));
      }
      double first = into.real();
      return into.setReal(operator.apply(first, right.evaluate(frame, slots, into).real()));
    }
  }

  record Join(Expression left, Expression right) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      boolean number = left.evaluate(frame, slots, into).kind().isNumber();
      String first = into.text();
      if (right.evaluate(frame, slots, into).kind().isNumber() && number) {
        throw new BadValue("'..' needs a string on one side");
      }
      return into.setObject(Operator.join(first, into.text()));
    }
  }

  record Choice(Expression test, Expression yes, Expression no) implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      boolean text = test.evaluate(frame, slots, into).kind() == ValueKind.TEXT;
      boolean holds =
          into.isTruthWord() ? into.truth() : (text ? into.textAsReal() : into.real()) != 0;
      return (holds ? yes : no).evaluate(frame, slots, into);
    }
  }

  /**
   * Any of the six assignments.
   *
   * @param creates whether it is {@code :=}
   * @param operator what combines the old value with the new, as in {@code +=}
   */
  record Assignment(int index, boolean creates, @Nullable Operator operator, Expression value)
      implements Expression {
    @Override
    public Value evaluate(Frame frame, List<Slot> slots, Value into) {
      Slot slot = slots.get(index);
      value.evaluate(frame, slots, into);
      if (!creates && !slot.exists(frame)) {
        throw new BadValue("the key '" + slot.name() + "' does not exist; create it with :=");
      }
      if (operator == Operator.ADD && into.kind() == ValueKind.TEXT) {
        String end = into.text();
        into.setObject(Operator.join(string(into.load(slot, frame)), end));
      } else if (operator != null) {
        double operand = into.real();
        into.setReal(operator.apply(into.load(slot, frame).real(), operand));
      }
      slot.assign(frame, into);
      return into.load(slot, frame);
    }
  }

  private static String string(Value value) {
    if (value.kind() != ValueKind.TEXT) {
      throw new BadValue("'+' cannot add a string and " + value + "; join them with '..'");
    }
    return value.text();
  }
}
