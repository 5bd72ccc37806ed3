package dev.espalier.stops;

import java.util.List;

/** Every way in which a process ends and still runs its shutdown hooks. */
enum Exit {
  SIGTERM,
  SYSTEM_EXIT_FROM_ANOTHER_THREAD,
  SYSTEM_EXIT_FROM_THE_TICKING_THREAD,
  MAIN_RETURNS;

  List<Situation> situations() {
    return Situation.all().stream().filter(this::canHappenIn).toList();
  }

  private boolean canHappenIn(Situation situation) {
    return switch (this) {
      case SIGTERM, SYSTEM_EXIT_FROM_ANOTHER_THREAD -> !situation.isEndedByTicker();
      case SYSTEM_EXIT_FROM_THE_TICKING_THREAD -> situation.isEndedByTicker();
      case MAIN_RETURNS ->
          !situation.isEndedByTicker() || !(situation.isStuck() || situation.ticksAgain());
    };
  }
}
