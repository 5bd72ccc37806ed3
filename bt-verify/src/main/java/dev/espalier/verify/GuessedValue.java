package dev.espalier.verify;

import dev.espalier.internal.model.UnknownValue;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import java.lang.reflect.Type;

/** An input whose value is unknown. It gives each boolean and each constant of an enum in turn. */
class GuessedValue implements InPort<Object>, UnknownValue {
  /** Enough small counts to find a counterexample, though not to prove anything. */
  private static final int SAMPLES = 4;

  final Guesses guesses;
  final String name;
  private final Type type;

  GuessedValue(Guesses guesses, String name, Type type) {
    this.guesses = guesses;
    this.name = name;
    this.type = type;
  }

  @Override
  public final int guess(int ways) {
    guesses.assume(name);
    return guesses.choose(ways);
  }

  @Override
  public boolean isSet(Frame frame) {
    return guess(2) == 0;
  }

  @Override
  public Object get(Frame frame) {
    if (type instanceof Class<?> plain && plain.isEnum()) {
      Object[] constants = plain.getEnumConstants();
      return constants[guess(constants.length)];
    }
    if (type.equals(Boolean.class)) {
      return getBoolean(frame);
    }
    guesses.cannotCover(name);
    throw Fault.unexpected(new IllegalStateException(name + " is unknown"));
  }

  @Override
  public boolean getBoolean(Frame frame) {
    return guess(2) == 0;
  }

  @Override
  public int getInt(Frame frame) {
    guesses.cannotCover(name);
    return (guess(SAMPLES) + 1) % SAMPLES;
  }

  @Override
  public final long getLong(Frame frame) {
    return getInt(frame);
  }

  @Override
  public double getDouble(Frame frame) {
    return getInt(frame);
  }
}
