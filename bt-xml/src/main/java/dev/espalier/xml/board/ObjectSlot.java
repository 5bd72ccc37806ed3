package dev.espalier.xml.board;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.xml.literal.BadValue;
import java.util.Objects;

/** An entry of any one type that is kept as an object. */
record ObjectSlot(Stamp stamp, Cell<Object> cell, Codec codec) implements Stamp.Typed, Boxed {

  static Object converted(Object value, Codec codec, String name) {
    try {
      return codec.convert(Objects.requireNonNull(value, "a key cannot hold null"));
    } catch (BadValue e) {
      throw new BadValue("the key '" + name + "' cannot hold this value: " + e.getMessage(), e);
    }
  }

  @Override
  public void set(Frame frame, Object value) {
    Object typed = converted(value, codec, name());
    stamp.write(frame);
    cell.set(frame, typed);
  }

  @Override
  public void assign(Frame frame, Value value) {
    if (codec.raw() == String.class) {
      value.convertTo(ValueKind.TEXT, name());
    }
    value.writeTo(this, frame);
  }
}
