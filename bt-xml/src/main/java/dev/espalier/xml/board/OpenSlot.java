package dev.espalier.xml.board;

import dev.espalier.internal.model.Memory;
import dev.espalier.internal.model.Storage;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Variable;
import org.jspecify.annotations.Nullable;

/**
 * An entry that no port gives a type. It takes the kind of its first value. One that a script made,
 * or that began as text, may change its kind once more, at the next write that is not a script's.
 *
 * @param object the text or other value; for a number, the object that it came as, if any
 */
record OpenSlot(
    Stamp stamp,
    Storage.Signal changed,
    Variable<ValueKind> held,
    LongVariable typed,
    LongVariable bits,
    Variable<Object> object)
    implements Stamp.Stamped {

  static OpenSlot create(Stamp stamp, Memory memory, Storage.Signal changed) {
    Conversions.prepare();
    return new OpenSlot(
        stamp,
        changed,
        memory.variable(),
        memory.longVariable(),
        memory.longVariable(),
        memory.variable());
  }

  @Override
  public ValueKind kind(Frame frame) {
    ValueKind kind = held.get(frame);
    return kind == null ? ValueKind.NONE : kind;
  }

  @Override
  public boolean isSet(Frame frame) {
    return held.get(frame) != null;
  }

  @Override
  public long getLong(Frame frame) {
    return bits.get(frame);
  }

  @Override
  public double getDouble(Frame frame) {
    return Double.longBitsToDouble(bits.get(frame));
  }

  @Override
  public @Nullable Class<?> boxType(Frame frame) {
    if (object.get(frame) != null) {
      return null;
    }
    return kind(frame) == ValueKind.REAL ? Double.class : Long.class;
  }

  @Override
  public @Nullable Object origin(Frame frame) {
    return object.get(frame);
  }

  @Override
  public Object get(Frame frame) {
    if (!isSet(frame)) {
      throw Stamp.unset(name());
    }
    Object value = object.get(frame);
    if (value != null) {
      return value;
    } else if (kind(frame) == ValueKind.REAL) {
      return getDouble(frame);
    }
    return getLong(frame);
  }

  @Override
  public void set(Frame frame, Object given) {
    write(frame, new Value().setObject(given));
  }

  @Override
  public void setLong(Frame frame, long given) {
    write(frame, new Value().setWhole(given));
  }

  @Override
  public void setDouble(Frame frame, double given) {
    write(frame, new Value().setReal(given));
  }

  @Override
  public void write(Frame frame, Value value) {
    if (typed.get(frame) != 0) {
      value.convertTo(kind(frame), name());
    } else if (isSet(frame) || value.kind() != ValueKind.TEXT) {
      typed.set(frame, 1);
    }
    store(frame, value);
  }

  @Override
  public void assign(Frame frame, Value value) {
    if (object.get(frame) instanceof Enum<?> constant) {
      value.convertToConstantLike(constant);
    }
    value.convertTo(kind(frame), name());
    store(frame, value);
  }

  private void store(Frame frame, Value value) {
    held.set(frame, value.kind());
    bits.set(frame, value.bits());
    object.set(frame, value.objectIfAny());
    stamp.write(frame);
    changed.fire(frame);
  }

  @Override
  public void unset(Frame frame) {
    held.set(frame, null);
    typed.set(frame, 0);
    object.set(frame, null);
    stamp.remove(frame);
    changed.fire(frame);
  }
}
