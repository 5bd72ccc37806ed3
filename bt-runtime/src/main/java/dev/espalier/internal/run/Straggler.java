package dev.espalier.internal.run;

import dev.espalier.internal.model.Site;

/**
 * What is left of a halted action: a blocking call that has not returned, or a stop that takes
 * time. It keeps the action's actuators. Any thread may call it.
 */
public interface Straggler extends Waits.Awaited {
  Site site();

  /** Says whether it had yet to let go, when it was last looked at. */
  boolean isStraggling();

  /**
   * Looks again, for a node that waits for it.
   *
   * @throws dev.espalier.internal.state.Fault if the stop has failed, or is past its limit
   */
  boolean holdsOn();

  /** Says whether the JVM should wait for it. */
  boolean holdsUpExit();

  /** Keeps the actuators of a node around it, for as long as it keeps its own. */
  void keepActuatorsOf(int site);

  /** Hears that an action which does not wait has taken the actuator. */
  void supersede(Run run, Site taker);

  /** A blocking call. */
  interface Call extends Straggler {
    boolean isOnThisThread();

    /** Waits for it to be over, thread and all. Gives false if it goes on. */
    boolean await(long nanos);
  }

  /** A stop, which its tree polls. */
  interface Stop extends Straggler {
    /**
     * Looks again, for its own tree.
     *
     * @throws dev.espalier.internal.state.Fault once, if it has failed or is past its limit
     */
    void poll();

    boolean hasFailed();

    /** Fails it, as the time to wait for it is up. */
    void expire();

    /** Lets go of the actuators, stopped or not. */
    void letGo();
  }
}
