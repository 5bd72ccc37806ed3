package dev.espalier.xml.board;

import dev.espalier.Status;
import dev.espalier.internal.model.UnknownValue;
import dev.espalier.internal.platform.Preload;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.model.PortType;
import java.time.Duration;
import java.util.List;

/** Does each sort of conversion once, so that no tick is the first and has to load its classes. */
public final class Conversions {
  record Sample(List<Double> reals, float real, int whole, Duration time, Status status) {}

  static {
    Preload.withAnonymous(Value.class, Codec.class, Converted.class);
    Preload.classes(Converted.Conversion.class, UnknownValue.class);
    Value value = new Value();
    value.setObject(value.setReal(0.1).text()).textAsReal();
    Numbers.whole(1);
    Codec codec = new Codec(PortType.of(Sample.class), Literals.STANDARD);
    codec.convert("0.5;0.5;1;1.5s;SUCCESS");
    codec.convert(
        "json:{\"reals\": [1], \"real\": 1, \"whole\": 1, \"time\": 1, \"status\": \"SUCCESS\"}");
  }

  private Conversions() {}

  /** Is called by whatever may convert a value in a tick, as it is built. */
  public static void prepare() {
    // The static initialiser has done it.
  }
}
