package dev.espalier.examples.course;

import dev.espalier.annotations.Action;
import java.util.function.Consumer;

/** A gripper that may slip. */
public final class Gripper {
  private final Consumer<String> log;
  private int slips;

  Gripper(Consumer<String> log) {
    this.log = log;
  }

  /** Closes the fingers, and says whether they hold something. */
  @Action
  public boolean close() {
    if (slips > 0) {
      slips--;
      log.accept("the grip slipped");
      return false;
    }
    log.accept("gripped");
    return true;
  }

  void slipNext(int times) {
    slips = times;
  }
}
