package dev.espalier.internal.model;

/** What the engine and the wiring check need to know about a kind of node, or about one node. */
public enum Trait {
  /** Never RUNNING. */
  INSTANT,
  /** A parent that is never RUNNING unless a child is. */
  INSTANT_IF_CHILDREN_ARE,
  /** A leaf that never returns FAILURE. */
  INFALLIBLE,
  /** A leaf that may return SKIPPED. */
  SKIPPABLE,
  /** A leaf that never returns SUCCESS. */
  ENDLESS,
  /** A generated leaf that has no object to call. */
  UNBOUND,
  /** A node that goes on after a pause has halted it. */
  RESTARTABLE,
  /** An action that runs on the executor. */
  BLOCKING,
  /** A blocking action that a halt does not interrupt. */
  UNINTERRUPTED,
  /** An action that runs an activity, which may name actuators as it starts. */
  ACTIVITY,
  /** An action whose result is work to be run, which is lost unless a key takes it. */
  RETURNS_WORK,
  /** An action or a decorator with a hook that runs when it is halted. */
  STOP_HOOK,
  /** An action whose stop hook does not run when it finishes by itself. */
  HALT_HOOK_ONLY,
  /** An action that may not have stopped yet when its stop hooks return. */
  SLOW_STOP,
  /** An action that may not have stopped yet after a run that finished by itself. */
  SLOW_END,
  /** A parent whose second child runs after each run of its first, even a halted one. */
  CLEANS_UP,
  /** A decorator whose actions wait for no stop and no clean-up. */
  URGENT,
  /** An action whose method is another's stop hook, and so is never refused. */
  STOP_METHOD,
  /** An action that says that it drives no actuator. */
  NO_ACTUATOR,
  /** A plain or reactive sequence or fallback, whose state says which child it came to. */
  CHAIN,
  /** A parent that starts at its first child on every tick, and halts what it no longer reaches. */
  REACTIVE,
  /** A parent that orders its children anew on every tick, so that any may pre-empt any other. */
  RANKED,
  /** A parent that runs its children side by side. */
  CONCURRENT,
  /** A parent that keeps ticking its earlier children while a later one runs. */
  PIPELINED,
  /** A decorator whose result only restates its child's, so that the child is the reason for it. */
  RESTATES,
  /** A parent that acts on the exception behind a child's failure. */
  ASKS_FOR_CAUSE,
  /** A built-in that is given Java objects which no file can hold. */
  JAVA_ONLY,
  /** Written by a user or an extension. */
  CUSTOM,
  /** A custom node that depends only on its keys, children and timers, and touches nothing else. */
  PURE,
  /** A custom node that sets its variables afresh in each run. */
  FORGETFUL,
  /** A custom node that asks whether a key was written again, even with the same value. */
  WATCHES_WRITES,
  /** A custom node that learns the names of its keys only as it runs. */
  NAMES_KEYS_LATE,
  /** Stands in for a parent, or for ports, that a file names and the loader does not know. */
  UNKNOWN_TAG,
  /** A built-in whose code is the user's lambda. */
  LAMBDA,
  /** Made from an annotated method. */
  GENERATED,
  /** A decorator that is shown and counted as one node with its only child. */
  WRAPPER,
  /** Some children of a wide chain, which users do not see as a node. */
  GROUP,
  /** A node that javac cannot see into, so that nothing which depends on it is reported. */
  HIDDEN,
  /** A custom node whose next tick after being SKIPPED goes on with the same run. */
  OUTLASTS_SKIP,
  /** The same after SUCCESS or FAILURE. */
  OUTLASTS_RESULT;

  /** Its bit in a set of traits, which is a long. */
  @SuppressWarnings("EnumOrdinal") // The sets are never stored.
  final long bit = 1L << ordinal();
}
