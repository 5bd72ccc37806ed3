package dev.espalier.xml.board;

import dev.espalier.internal.model.Scratch;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Variable;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A reusable holder for a value of any kind, so that scripts pass numbers without boxing. */
public final class Value implements Scratch {
  private ValueKind kind = ValueKind.NONE;
  private long bits;

  /** The text or other value; for a number, the object that it came as, if any. */
  private @Nullable Object object;

  private @Nullable String parsedText;
  private double parsedReal;

  /** The register that a node keeps in this tree instance. */
  public static Value in(Variable<Value> variable, Frame frame) {
    Value value = variable.get(frame);
    if (value == null) {
      value = new Value();
      variable.set(frame, value);
    }
    return value;
  }

  public ValueKind kind() {
    return kind;
  }

  long bits() {
    return bits;
  }

  public @Nullable Object objectIfAny() {
    return object;
  }

  /** The number, as an operand. */
  public double real() {
    if (kind == ValueKind.REAL) {
      return Double.longBitsToDouble(bits);
    }
    if (kind != ValueKind.INT) {
      throw new BadValue(this + " is not a number");
    }
    return Numbers.real(bits);
  }

  /** The text, or a number's. */
  public String text() {
    return switch (kind) {
      case INT -> Long.toString(bits);
      case REAL -> Scalars.text(real());
      case TEXT -> (String) Objects.requireNonNull(object);
      default -> throw new BadValue(this + " is neither a string nor a number");
    };
  }

  /**
   * Whether this is text that spells a truth value, as a subtree's literal or SetBlackboard's does.
   */
  public boolean isTruthWord() {
    return object instanceof String text && Scalars.isTruthWord(text);
  }

  public boolean truth() {
    if (isTruthWord()) {
      return Scalars.isTrue(text());
    }
    boolean legal =
        kind == ValueKind.INT ? (bits & ~1) == 0 : kind == ValueKind.REAL && real() >= 0;
    if (!legal) {
      throw new BadValue(this + " is not true or false; compare it with something");
    }
    return real() != 0;
  }

  public Value setWhole(long whole) {
    return set(ValueKind.INT, whole, null);
  }

  public Value setReal(double real) {
    return set(ValueKind.REAL, Double.doubleToRawLongBits(real), null);
  }

  public Value setTruth(boolean truth) {
    return setReal(truth ? 1 : 0);
  }

  public Value setObject(Object value) {
    ValueKind of = ValueKind.of(value);
    long real =
        of == ValueKind.REAL ? Double.doubleToRawLongBits(((Number) value).doubleValue()) : 0;
    return set(of, of == ValueKind.INT ? Numbers.of(value) : real, value);
  }

  private Value set(ValueKind newKind, long newBits, @Nullable Object newObject) {
    kind = newKind;
    bits = newBits;
    object = newObject;
    return this;
  }

  /** Takes a slot's value, which it must have. */
  public Value load(Slot slot, Frame frame) {
    return switch (slot.kind(frame)) {
      case NONE -> throw Stamp.unset(slot.name());
      case INT -> set(ValueKind.INT, slot.getLong(frame), slot.origin(frame));
      case REAL -> setReal(slot.getDouble(frame));
      default -> setObject(slot.get(frame));
    };
  }

  void writeTo(Slot slot, Frame frame) {
    if (object != null) {
      slot.set(frame, object);
    } else if (kind == ValueKind.INT) {
      slot.setLong(frame, bits);
    } else {
      slot.setDouble(frame, real());
    }
  }

  /** Becomes a value of the kind that an entry keeps, if it has one yet. */
  void convertTo(ValueKind kept, String key) {
    if (kept == kind || kept == ValueKind.NONE) {
      return;
    }
    try {
      if (kept == ValueKind.INT && kind != ValueKind.OTHER) {
        setWhole(kind == ValueKind.TEXT ? wholeOf(text()) : Numbers.whole(real()));
      } else if (kept == ValueKind.REAL && kind != ValueKind.OTHER) {
        setReal(kind == ValueKind.TEXT ? textAsReal() : real());
      } else {
        throw new BadValue("it cannot become " + this);
      }
    } catch (BadValue e) {
      String holds =
          switch (kept) {
            case INT -> "a whole number";
            case REAL -> "a real";
            case TEXT -> "a string";
            default -> "an object";
          };
      throw new BadValue("the key '" + key + "' holds " + holds + ", and " + e.getMessage(), e);
    }
  }

  /** The real that the text spells. Parsing allocates, so the latest answer is kept. */
  public double textAsReal() {
    String text = text();
    if (!text.equals(parsedText)) {
      parsedReal = Scalars.toDouble(text);
      parsedText = text;
    }
    return parsedReal;
  }

  private static long wholeOf(String text) {
    return Scalars.isTrue(text) ? 1 : Scalars.isFalse(text) ? 0 : Scalars.toLong(text);
  }

  /** Becomes the constant that this name or number gives, of the same enum as another. */
  public void convertToConstantLike(Enum<?> other) {
    if (!other.getDeclaringClass().isInstance(object)) {
      var codec = new Codec(PortType.of(other.getDeclaringClass()), Literals.STANDARD);
      setObject(codec.convert(object != null ? object : (Object) real()));
    }
  }

  @Override
  public String toString() {
    return switch (kind) {
      case NONE -> "nothing";
      case INT -> Long.toString(bits);
      case REAL -> Double.toString(real());
      case TEXT -> Words.quote(text());
      case OTHER -> "a " + Objects.requireNonNull(object).getClass().getSimpleName();
    };
  }
}
