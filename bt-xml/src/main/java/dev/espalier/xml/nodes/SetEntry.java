package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Behavior;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.Value;
import dev.espalier.xml.board.ValueKind;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code SetBlackboard}: writes a literal, or copies an entry and fails if that is empty. */
public record SetEntry(
    Function<Frame, Slot> target, @Nullable Slot source, Object literal, Variable<Value> register)
    implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    if (source != null && !source.isSet(frame) && source.exists(frame)) {
      return FAILURE;
    }
    Value value = Value.in(register, frame);
    ValueKind kind = (source == null ? value.setObject(literal) : value.load(source, frame)).kind();
    Slot slot = target.apply(frame);
    if (kind == ValueKind.TEXT && slot.kind(frame).isNumber()) {
      slot.assign(frame, value);
    } else {
      slot.write(frame, value);
    }
    return SUCCESS;
  }
}
