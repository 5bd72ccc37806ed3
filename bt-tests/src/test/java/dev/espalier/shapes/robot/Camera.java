package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Default;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;

/** Methods that end in one tick. */
public final class Camera {
  public final List<Object> seen = new ArrayList<>();
  public Pose cup;
  public Exception fault;

  @Condition public final BooleanSupplier seesCup = () -> cup != null;

  @Action
  public Optional<Pose> findCup() {
    return Optional.ofNullable(cup);
  }

  @Action
  public Pose lastCup() {
    return cup;
  }

  @Action
  public OptionalDouble range() {
    return cup == null ? OptionalDouble.empty() : OptionalDouble.of(cup.x());
  }

  public record Sighting(int count, String label) {}

  @Action
  public Sighting classify() {
    return new Sighting(1, null);
  }

  @Action
  public int frames() {
    return 7;
  }

  @Action
  public Pose shift(double x) {
    return new Pose(x + 1, 0);
  }

  @Action
  public boolean focus(double metres) {
    return metres > 0;
  }

  @Action
  public Camera zoom(int factor) {
    seen.add(factor);
    return this;
  }

  @Action(name = "zoomSlowly")
  public void zoom(int factor, @Default("1.5s") Duration timeout) {
    seen.add(factor + " in " + timeout);
  }

  @Action
  public void aim(Optional<Pose> target, OptionalDouble tilt) {
    seen.add(target.map(Pose::x).orElse(-1.0) + " " + tilt.orElse(-1));
  }

  @Action(failOn = IllegalStateException.class)
  public void save() throws IOException {
    if (fault instanceof IOException checked) {
      throw checked;
    }
    throw (RuntimeException) fault;
  }

  @Condition
  public boolean isClear() throws IOException {
    if (cup == null) {
      throw new IOException("no signal");
    }
    return true;
  }
}
