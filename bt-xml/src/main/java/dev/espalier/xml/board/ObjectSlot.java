package dev.espalier.xml.board;

import dev.espalier.ports.Frame;
import dev.espalier.ports.Variable;
import dev.espalier.xml.literal.BadValue;
import java.util.Objects;

/** An entry of any one type that is kept as an object. */
record ObjectSlot(Stamp stamp, Variable<Object> reference, Codec codec)
    implements Stamp.Stamped, Boxed {

  static Object converted(Object value, Codec codec, String name) {
    try {
      return codec.convert(Objects.requireNonNull(value, "a key cannot hold null"));
    } catch (BadValue e) {
      throw new BadValue("the key '" + name + "' cannot hold this value: " + e.getMessage(), e);
    }
  }

  @Override
  public Object get(Frame frame) {
    Object value = reference.get(frame);
    if (value == null) {
      throw Stamp.unset(name());
    }
    return value;
  }

  @Override
  public void set(Frame frame, Object value) {
    reference.set(frame, codec.raw().isInstance(value) ? value : converted(value, codec, name()));
    stamp.written(frame);
  }

  @Override
  public void assign(Frame frame, Value value) {
    if (codec.raw() == String.class) {
      value.convertTo(Kind.TEXT, name());
    }
    value.writeTo(this, frame);
  }

  @Override
  public void unset(Frame frame) {
    reference.set(frame, null);
    stamp.removed(frame);
  }
}
