package dev.espalier.runtime;

import dev.espalier.Output;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import java.util.Optional;

/** A robot that no test may touch: each of its methods throws. */
public class Waiter {
  @Condition
  public boolean isCharged() {
    throw noHardware();
  }

  @Action
  public Optional<String> findTable() {
    throw noHardware();
  }

  @Action(until = "arrived", onEnd = "stop")
  public void driveTo(String place) {
    throw noHardware();
  }

  @Action
  public boolean serve(Output<String> complaint) {
    throw noHardware();
  }

  public boolean arrived() {
    throw noHardware();
  }

  public void stop() {
    throw noHardware();
  }

  private static RuntimeException noHardware() {
    return new UnsupportedOperationException("there is no robot here");
  }
}
