package dev.espalier.examples.course;

import dev.espalier.annotations.Action;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks for a cup. */
public final class Camera {
  @Action
  public Optional<Pose> findCup() {
    return Optional.ofNullable(cup);
  }

  private @Nullable Pose cup = Pose.TABLE;

  /** Changes the scene: the cup is now here, or gone. */
  void putCupAt(@Nullable Pose cup) {
    this.cup = cup;
  }
}
