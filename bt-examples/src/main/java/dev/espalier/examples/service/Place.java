package dev.espalier.examples.service;

/** Somewhere along the corridor. */
enum Place {
  DOCK(0),
  KITCHEN(3),
  WARD(9),
  OFFICE(12);

  final double metres;

  Place(double metres) {
    this.metres = metres;
  }
}
