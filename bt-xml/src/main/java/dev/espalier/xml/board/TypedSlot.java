package dev.espalier.xml.board;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.xml.literal.BadValue;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A slot of one type, whose value is in one of the engine's cells. */
interface TypedSlot extends Stamp.Stamped {
  static TypedSlot of(Stamp stamp, Cell<Object> cell, Codec codec) {
    Class<?> type = codec.raw();
    return NumberSlot.TYPES.contains(type)
        ? new NumberSlot(stamp, cell, codec, type, type == Double.class || type == Float.class)
        : new ObjectSlot(stamp, cell, codec);
  }

  Cell<Object> cell();

  @Override
  default boolean isSet(Frame frame) {
    return cell().isSet(frame);
  }

  @Override
  default Object get(Frame frame) {
    return cell().get(frame);
  }

  @Override
  default void unset(Frame frame) {
    stamp().remove(frame);
    cell().unset(frame);
  }

  /** An entry of any one type that is kept as an object. */
  record ObjectSlot(Stamp stamp, Cell<Object> cell, Codec codec) implements TypedSlot {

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

  /** An entry of type double, float, long, int or boolean, which is never boxed. */
  record NumberSlot(Stamp stamp, Cell<Object> cell, Codec codec, Class<?> type, boolean real)
      implements TypedSlot {
    static final Set<Class<?>> TYPES =
        Set.of(Double.class, Float.class, Long.class, Integer.class, Boolean.class);

    @Override
    public ValueKind kind(Frame frame) {
      return !isSet(frame) ? ValueKind.NONE : real ? ValueKind.REAL : ValueKind.INT;
    }

    @Override
    public long getLong(Frame frame) {
      return cell.getLong(frame);
    }

    @Override
    public double getDouble(Frame frame) {
      return cell.getDouble(frame);
    }

    @Override
    public int getInt(Frame frame) {
      return (int) getLong(frame);
    }

    @Override
    public boolean getBoolean(Frame frame) {
      return getLong(frame) != 0;
    }

    @Override
    public Class<?> boxType(Frame frame) {
      return type;
    }

    @Override
    public @Nullable Object origin(Frame frame) {
      return type == Boolean.class ? Boolean.valueOf(getBoolean(frame)) : null;
    }

    @Override
    public void set(Frame frame, Object value) {
      switch (ValueKind.of(value)) {
        case INT -> setLong(frame, Numbers.of(value));
        case REAL -> setDouble(frame, ((Number) value).doubleValue());
        default -> set(frame, ObjectSlot.converted(value, codec, name()));
      }
    }

    @Override
    public void setLong(Frame frame, long value) {
      if (real) {
        setDouble(frame, Numbers.real(value));
        return;
      }
      if (type == Integer.class
          ? value != (int) value
          : type == Boolean.class && (value & ~1) != 0) {
        throw refusal(value);
      }
      stamp.write(frame);
      cell.setLong(frame, value);
    }

    @Override
    public void setDouble(Frame frame, double value) {
      if (real) {
        stamp.write(frame);
        cell.setDouble(frame, type == Float.class ? (float) value : value);
      } else if (value == Math.rint(value)) {
        setLong(frame, Numbers.whole(value));
      } else {
        throw refusal(value);
      }
    }

    private BadValue refusal(Number value) {
      return new BadValue(
          "the key '"
              + name()
              + "' is of type "
              + type.getSimpleName()
              + ", and cannot hold "
              + value);
    }
  }
}
