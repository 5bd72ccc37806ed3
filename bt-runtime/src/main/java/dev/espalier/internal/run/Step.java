package dev.espalier.internal.run;

import dev.espalier.internal.model.Plan;

/**
 * The code of one node, shared by every instance of a definition.
 *
 * <p>Steps are records because the JIT trusts a record's fields: once a parent is a constant, so
 * are its children, their ports and their slots.
 */
public interface Step {
  /**
   * Ticks the node, stores its status in the run and returns it. A node never returns IDLE. Code
   * that is a step only so that it can be specialised, such as a screen, has its own rule.
   */
  int tick(Run run);

  /** A step with work of its own to undo. The engine has already halted its children. */
  interface Haltable extends Step {
    /** What a pause does to a running node. */
    enum InPause {
      KEEPS_PLACE,
      /** Its {@link #halt} is called, and it and its children keep their places all the same. */
      KEEPS_PLACE_AFTER_HOOK,
      /** It is halted, with all below it, and only its parents keep their places. */
      IS_HALTED
    }

    default InPause inPause() {
      return InPause.KEEPS_PLACE;
    }

    void halt(Run run) throws Throwable;

    /** Says whether {@link #halt} may reach beyond the run's own state. */
    default boolean hasHook() {
      return true;
    }

    /** Does the rest of a halt in whose hook another thread is stuck. */
    default void finishHalt(Run run) {}

    /** Tells other trees of any actuators that it holds, now that they are shared. */
    default void enterActuators(Run run) {}

    /** Says whether another tree has taken one of its actuators. */
    default boolean isDisplaced(Run run) {
      return false;
    }
  }

  /** A step whose preparation, which may halt a rival, can be done ahead of its tick. */
  interface Prepared extends Step {
    void prepareIfStarting(Run run);

    Step withoutPreparation();
  }

  /** Makes a node's step. It is called again for a hot tree, and must do the same each time. */
  @FunctionalInterface
  interface Maker {
    Step step(Assembly assembly);

    static Step.Maker of(Plan plan) {
      return (Step.Maker) plan.kind();
    }
  }

  /**
   * A parent's view of one child.
   *
   * <p>It has no {@code tick} method: the JIT stops inlining a method that it meets a third time on
   * the way down, which a shared one would be in any tree.
   */
  record Branch(int id, Step step) {}
}
