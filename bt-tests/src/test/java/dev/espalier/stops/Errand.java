package dev.espalier.stops;

import dev.espalier.annotations.Action;

/** Runs code in a blocking action. */
public class Errand {
  private final Runnable body;

  Errand(Runnable body) {
    this.body = body;
  }

  @Action(blocking = true)
  public void perform() {
    body.run();
  }
}
