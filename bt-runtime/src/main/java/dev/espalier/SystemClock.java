package dev.espalier;

/** The clock of {@link System#nanoTime}. It is no lambda, which a cold JVM would have to make. */
final class SystemClock implements TreeClock {
  static final SystemClock INSTANCE = new SystemClock();

  private SystemClock() {}

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }
}
