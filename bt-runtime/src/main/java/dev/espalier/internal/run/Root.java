package dev.espalier.internal.run;

/**
 * A step that a tick may start at. It is a class because that first call goes to every tree in the
 * JVM, and a call through a class costs less than one through an interface.
 */
public abstract class Root implements Step {
  @Override
  public abstract int tick(Run run);

  static final class Plain extends Root {
    private final Step step;

    Plain(Step step) {
      this.step = step;
    }

    @Override
    public int tick(Run run) {
      return step.tick(run);
    }
  }
}
