package dev.espalier.shapes.robot;

import java.io.IOException;
import java.util.BitSet;

/** Stands for a vendor's client, which has no method that only switches a coil off. */
public final class Modbus {
  public final BitSet coils = new BitSet();
  public final int[] registers = new int[8];

  public void writeCoil(int coil, boolean on) throws IOException {
    coils.set(coil, on);
  }

  public int readRegister(int register) throws IOException {
    return registers[register];
  }
}
