package dev.espalier.stops;

import java.util.ArrayList;
import java.util.List;

/** What a robot is doing when its action is to end, and which thread ends it. */
record Situation(Shape shape, Loop loop, Place place, Wait waiting, Caller caller) {
  enum Loop {
    RUN,
    OWN_LOOP,
    /** Its thread lives on, as that of a robot that is disabled does. */
    OWN_LOOP_THAT_NEVER_TICKS_AGAIN
  }

  enum Wait {
    NOT_STUCK,
    STUCK_INTERRUPTIBLY,
    STUCK_DEAF_TO_INTERRUPTS
  }

  enum Caller {
    TICKING_THREAD,
    ANOTHER_THREAD
  }

  static List<Situation> all() {
    List<Situation> all = new ArrayList<>();
    for (Shape shape : Shape.values()) {
      for (Loop loop : Loop.values()) {
        for (Place place : Place.values()) {
          for (Wait waiting : Wait.values()) {
            for (Caller caller : Caller.values()) {
              all.add(new Situation(shape, loop, place, waiting, caller));
            }
          }
        }
      }
    }
    return all.stream().filter(Situation::canArise).toList();
  }

  boolean isStuck() {
    return waiting != Wait.NOT_STUCK;
  }

  boolean ticksAgain() {
    return loop != Loop.OWN_LOOP_THAT_NEVER_TICKS_AGAIN;
  }

  boolean isEndedByTicker() {
    return caller == Caller.TICKING_THREAD;
  }

  private boolean canArise() {
    return isStuck() == (place != Place.BETWEEN_TICKS) && (place != Place.POLL || shape.isPolled());
  }

  @Override
  public String toString() {
    return "%s in %s, %s at %s, from %s".formatted(shape, loop, waiting, place, caller);
  }
}
