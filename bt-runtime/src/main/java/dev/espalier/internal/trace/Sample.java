package dev.espalier.internal.trace;

import dev.espalier.internal.model.Storage;
import dev.espalier.internal.state.NumberCell;
import dev.espalier.internal.state.Primitive;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds one value after another, and numbers without a box. The types are the file format's. */
public final class Sample {
  public static final int UNSET = 0;
  public static final int TEXT = 1;
  public static final int LONG = 2;
  public static final int DOUBLE = 3;
  public static final int INT = 4;
  public static final int FLOAT = 5;
  public static final int BOOLEAN = 6;
  public static final int OBJECT = 7;

  static {
    // Loaded now, and not in the tick that first writes an object.
    var unused = List.of(Storage.Loose.class, NumberCell.class, Survey.class);
  }

  public int type;

  /** A whole number, or the bits of a double. */
  public long bits;

  /** The value, if its type is {@link #TEXT} or {@link #OBJECT}. */
  public @Nullable Object object;

  /** Whether the object is known not to change. It is null until that matters. */
  private @Nullable Boolean frozen;

  /** What the object held when it was taken, if it is a list whose items cannot change. */
  private @Nullable Object @Nullable [] items;

  public Sample ofDouble(double value) {
    return set(DOUBLE, Double.doubleToLongBits(value), null);
  }

  public Sample of(@Nullable Object value) {
    int kind = value == null ? UNSET : typeOf(value.getClass());
    if (value instanceof Boolean truth) {
      return set(kind, truth ? 1 : 0, null);
    }
    if (kind != OBJECT && value instanceof Number number) {
      return set(
          kind,
          isReal(kind) ? Double.doubleToLongBits(number.doubleValue()) : number.longValue(),
          null);
    }
    return set(kind, 0, value);
  }

  Sample read(Cell<?> cell, Frame frame) {
    if (!cell.isSet(frame)) {
      return set(UNSET, 0, null);
    }
    if (cell instanceof NumberCell number) {
      return set(typeOf(number.type()), number.getLong(frame), null);
    }
    Class<?> box = cell instanceof Storage.Loose loose ? loose.boxType(frame) : null;
    if (box == null) {
      return of(cell.get(frame));
    }
    int kind = typeOf(box);
    return set(
        kind,
        isReal(kind) ? Double.doubleToLongBits(cell.getDouble(frame)) : cell.getLong(frame),
        null);
  }

  private static int typeOf(Primitive type) {
    if (type == Primitive.DOUBLE || type == Primitive.FLOAT) {
      return type == Primitive.DOUBLE ? DOUBLE : FLOAT;
    }
    return type == Primitive.INT ? INT : type == Primitive.LONG ? LONG : BOOLEAN;
  }

  public static int typeOf(Class<?> type) {
    if (type == Double.class || type == Float.class) {
      return type == Double.class ? DOUBLE : FLOAT;
    }
    if (type == Long.class || type == Integer.class) {
      return type == Long.class ? LONG : INT;
    }
    return type == Boolean.class ? BOOLEAN : type == String.class ? TEXT : OBJECT;
  }

  public static boolean isReal(int type) {
    return type == DOUBLE || type == FLOAT;
  }

  private Sample set(int newType, long newBits, @Nullable Object newObject) {
    type = newType;
    bits = newBits;
    if (newObject != null || object != null) {
      object = newObject;
      frozen = null;
    }
    return this;
  }

  /**
   * Takes another's value. Gives false if that is surely the same as before, with no look at it.
   */
  public boolean changeTo(Sample next) {
    if (type == next.type && bits == next.bits && (object == null || holds(object, next.object))) {
      return false;
    }
    @SuppressWarnings("ReferenceEquality") // The user's equals may do anything.
    boolean again = object != null && object == next.object;
    set(next.type, next.bits, next.object);
    if (again || items != null) {
      items = again ? Survey.frozenItemsOf(Objects.requireNonNull(object)) : null;
    }
    return true;
  }

  @SuppressWarnings("ReferenceEquality") // The user's equals may do anything.
  private boolean holds(Object mine, @Nullable Object next) {
    if (mine != next) {
      return type == TEXT && mine.equals(next);
    }
    if (frozen == null) {
      frozen = Survey.isFrozen(mine);
    }
    return frozen || (items != null && hasItems((List<?>) mine, items));
  }

  @SuppressWarnings("ReferenceEquality") // As above.
  private static boolean hasItems(List<?> list, @Nullable Object[] items) {
    try {
      boolean same = list.size() == items.length;
      for (int i = 0; same && i < items.length; i++) {
        same = list.get(i) == items[i];
      }
      return same;
    } catch (RuntimeException changedMeanwhile) {
      return false;
    }
  }

  /** Gives the value, in a box if it is a number. */
  public static @Nullable Object box(int type, long bits, @Nullable Object object) {
    return switch (type) {
      case LONG -> Long.valueOf(bits);
      case DOUBLE -> Double.valueOf(Double.longBitsToDouble(bits));
      case INT -> Integer.valueOf((int) bits);
      case FLOAT -> Float.valueOf((float) Double.longBitsToDouble(bits));
      case BOOLEAN -> Boolean.valueOf(bits != 0);
      default -> object;
    };
  }
}
