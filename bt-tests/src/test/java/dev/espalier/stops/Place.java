package dev.espalier.stops;

/** Where in the user's code the ticking thread can be. */
enum Place {
  BETWEEN_TICKS,
  /** In a guard of the running action. */
  CONDITION,
  /** In the action's first call. */
  START,
  /** In a call of the action on a later tick. */
  POLL
}
