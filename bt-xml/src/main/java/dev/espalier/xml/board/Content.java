package dev.espalier.xml.board;

import dev.espalier.xml.literal.BadValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known at load of an entry's value, or of an expression's.
 *
 * @param kind NONE if it is not known
 * @param values all that it can be, or none if they are not known
 * @param codec what a write is converted by, if this is an entry with a type
 * @param sure false if it rests on a model's loose type, or on the program writing nothing else
 */
public record Content(ValueKind kind, List<Object> values, @Nullable Codec codec, boolean sure) {
  public static final Content UNKNOWN = of(ValueKind.NONE);

  public static Content of(ValueKind kind) {
    return new Content(kind, List.of(), null, true);
  }

  public static Content of(Object value) {
    return new Content(ValueKind.of(value), List.of(value), null, true);
  }

  /** Why none of the values converts, or null if one may. */
  public @Nullable String refusalBy(Codec target) {
    String refusal = null;
    for (Object value : values) {
      try {
        var unused = target.convert(value);
        return null;
      } catch (BadValue e) {
        refusal = e.getMessage();
      }
    }
    return refusal;
  }
}
