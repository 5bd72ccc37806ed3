package dev.espalier.internal.state;

import dev.espalier.ports.Frame;
import dev.espalier.ports.OutPort;
import org.jspecify.annotations.Nullable;

/** An output that is not wired. It has every setter, so that dropping a number does not box it. */
public record Discard<T>() implements OutPort<T> {
  @Override
  public boolean accepts(@Nullable T value) {
    return true;
  }

  @Override
  public void set(Frame frame, T value) {}

  @Override
  public void setDouble(Frame frame, double value) {}

  @Override
  public void setFloat(Frame frame, float value) {}

  @Override
  public void setLong(Frame frame, long value) {}

  @Override
  public void setInt(Frame frame, int value) {}
}
