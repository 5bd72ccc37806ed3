package dev.espalier.benchmarks.workload;

import java.util.List;

/** The leaves that have no port, or one constant. */
public enum Leaf {
  ESTOP,
  OBSTACLE,
  BATTERY_OK,
  LOCALIZED,
  DOOR_OPEN,
  HOLDING,
  ZONE_A,
  ZONE_B,
  ZONE_C,
  ZONE_D,
  PLAN,
  REPORT,
  BRAKE,
  BACK_UP,
  SPIN,
  DRIVE,
  DOCK,
  CHARGE,
  OPEN_DOOR,
  PICK,
  PLACE;

  static final List<Leaf> FLAGS = List.of(values()).subList(0, 6);
  static final List<Leaf> ZONES = List.of(values()).subList(6, 10);
  static final List<Leaf> QUICK = List.of(values()).subList(10, 12);
  static final List<Leaf> LONG = List.of(values()).subList(12, 21);
}
