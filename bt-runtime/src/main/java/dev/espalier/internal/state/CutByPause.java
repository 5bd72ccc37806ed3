package dev.espalier.internal.state;

import java.util.concurrent.CancellationException;

/** The cause of a node's failure after a pause has halted it. */
public final class CutByPause extends CancellationException {
  private static final long serialVersionUID = 1;

  public CutByPause() {
    super("a pause cut this action short, and it is not marked restartable");
  }

  /** Users know only the superclass. */
  @Override
  @SuppressWarnings("OverrideThrowableToString")
  public String toString() {
    return CancellationException.class.getName() + ": " + getMessage();
  }
}
