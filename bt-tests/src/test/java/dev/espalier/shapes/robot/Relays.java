package dev.espalier.shapes.robot;

import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Uses;
import java.util.ArrayList;
import java.util.List;

/** Actuators that are told apart by an argument or by a name. */
public final class Relays {
  public final List<String> calls = new ArrayList<>();

  @Action(everyTick = true, onEnd = "off")
  public void on(int channel) {
    calls.add("on " + channel);
  }

  @Action
  @Uses("horn")
  public Status honk() {
    return Status.RUNNING;
  }

  @Action
  @Uses("horn")
  public Status whistle() {
    return Status.RUNNING;
  }

  @Action(everyTick = true, onEnd = "off")
  public void flash(short channel) {
    calls.add("flash " + channel);
  }

  @Action(everyTick = true, onEnd = "allOff")
  public void allOn(int... channels) {
    calls.add("allOn");
  }

  void allOff(int... channels) {
    calls.add("allOff");
  }

  void off(int channel) {
    calls.add("off " + channel);
  }
}
