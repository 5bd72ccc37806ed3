package dev.espalier.xml.board;

import dev.espalier.Key;
import dev.espalier.internal.model.Storage;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Setup;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.model.PortType;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * The storage of an entry. {@code getLong} serves while its kind is INT and {@code getDouble} while
 * it is REAL. Every setter converts to the entry's type, or throws.
 */
public interface Slot extends Cell<Object>, Storage.Loose {
  /** The slot behind a {@link BoardEntry#key}, which the node has declared. */
  static Slot of(Setup setup, Key<Object> key) {
    Conversions.prepare();
    return (Slot) setup.cell(key);
  }

  String name();

  default ValueKind kind(Frame frame) {
    return isSet(frame) ? ValueKind.of(get(frame)) : ValueKind.NONE;
  }

  @Override
  default long getLong(Frame frame) {
    return Numbers.of(get(frame));
  }

  /** Differs after every write, and is 0 while there is no value. */
  long version(Frame frame);

  /** Whether the entry has a value, or is empty because a port names it. */
  boolean exists(Frame frame);

  /** Whether the entry has been neither written nor removed. */
  boolean isUntouched(Frame frame);

  /** The object behind a number, such as an enum constant, if one is at hand. */
  default @Nullable Object origin(Frame frame) {
    return get(frame);
  }

  /** Writes as a port does. It may overwrite the given value. */
  default void write(Frame frame, Value value) {
    value.writeTo(this, frame);
  }

  /** Writes as a script does, keeping the entry's kind. It may overwrite the given value. */
  default void assign(Frame frame, Value value) {
    write(frame, value);
  }

  @Override
  default void setInt(Frame frame, int value) {
    setLong(frame, value);
  }

  @Override
  default void setBoolean(Frame frame, boolean value) {
    setLong(frame, value ? 1 : 0);
  }

  @Override
  default void setFloat(Frame frame, float value) {
    setDouble(frame, value);
  }

  @Override
  default Object getAs(Frame frame, Type wanted) {
    Object value = get(frame);
    return wanted == value.getClass()
        ? value
        : new Codec(PortType.of(wanted), Literals.STANDARD).convert(value);
  }
}
