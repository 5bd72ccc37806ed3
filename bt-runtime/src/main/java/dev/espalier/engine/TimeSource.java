package dev.espalier.engine;

/** What the engine needs of a clock. */
public interface TimeSource {
  long nanoTime();

  /** Lets up to this much time pass. It may return early, and must when the thread is unparked. */
  void idle(long nanos);
}
