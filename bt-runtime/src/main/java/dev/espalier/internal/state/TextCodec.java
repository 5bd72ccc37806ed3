package dev.espalier.internal.state;

import java.util.Objects;
import java.util.function.Function;

/** How the values of a class, and of its subclasses, are stored as text. */
public record TextCodec<T>(
    Class<T> type, Function<? super T, String> toText, Function<String, ? extends T> fromText) {
  public String write(Object value) {
    return Objects.requireNonNull(toText.apply(type.cast(value)), "it gave null");
  }

  public T read(String text) {
    return Objects.requireNonNull(fromText.apply(text), "it gave null");
  }
}
