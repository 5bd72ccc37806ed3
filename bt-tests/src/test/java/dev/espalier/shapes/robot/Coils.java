package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.NodesFor;
import java.io.IOException;

/** Nodes for a class in a jar, with hooks that it lacks. */
@NodesFor(Modbus.class)
interface Coils {
  @Action(until = "isFull", onEnd = "off")
  void writeCoil(int coil, boolean on) throws IOException;

  default void off(int coil) throws IOException {
    writeCoil(coil, false);
  }

  static boolean isFull(Modbus bus) throws IOException {
    return bus.readRegister(7) > 90;
  }
}
