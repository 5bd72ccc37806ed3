package dev.espalier.loading;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Default;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A robot that notes what a loaded tree asks of it. */
final class Courier {
  record Pose(double x, double y) {}

  interface Parcel {}

  record Box(int weight) implements Parcel {}

  enum Gear {
    LOW,
    HIGH
  }

  final List<String> calls = new ArrayList<>();
  boolean danger;
  boolean arrived;

  @Action(until = "atGoal", onEnd = "stop")
  void moveTo(Pose goal, @Default("0.5") double speed) {
    calls.add("moveTo(" + goal.x() + ", " + goal.y() + ", " + speed + ")");
  }

  @Action(until = "atGoal", onEnd = "stop")
  void retreat() {
    calls.add("retreat");
  }

  void stop() {
    calls.add("stop");
  }

  @Condition
  boolean atGoal() {
    return arrived;
  }

  @Condition
  boolean inDanger() {
    return danger;
  }

  @Action
  Pose findCup() {
    return new Pose(3, 4);
  }

  @Action
  int say(String word, int volume) {
    calls.add("say(" + word + ", " + volume + ")");
    return word.length();
  }

  @Action
  void tour(List<Integer> stops) {
    calls.add("tour(" + stops + ")");
  }

  @Action
  void shift(
      Gear gear,
      Optional<Duration> within,
      @Default("") List<Integer> skip,
      @Default("ZERO") Duration rest) {
    calls.add("shift(" + gear + ", " + within + ", " + skip + ", " + rest + ")");
  }

  @Action
  List<String> rooms() {
    return List.of("hall");
  }

  @Action
  List<Box> boxes() {
    return List.of(new Box(2));
  }

  @Action
  void load(List<? extends Parcel> parcels) {
    calls.add("load(" + parcels + ")");
  }

  @Action
  void speak(Locale language) {
    calls.add("speak(" + language + ")");
  }
}
