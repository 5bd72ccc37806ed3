package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Parameters of many kinds. */
public final class Speaker {
  public final List<Object> said = new ArrayList<>();

  @Action
  public void say(Object thing) {
    said.add(thing);
  }

  @Action
  public void chord(int low, long middle, float high) {
    said.add(low + " " + middle + " " + high);
  }

  @Action
  public void note(byte channel, short pitch, char letter, Object tag) {
    said.add(channel + " " + pitch + " " + letter + " " + tag);
  }

  @Action
  public void list(String title, int... numbers) {
    said.add(title + Arrays.toString(numbers));
  }

  @Action
  public void all(Object... things) {
    said.add(Arrays.toString(things));
  }

  @Action
  public void ask(Supplier<String> question) {
    said.add(question.get());
  }

  @Action
  public <T extends Comparable<T>> T larger(T one, T other) {
    return one.compareTo(other) > 0 ? one : other;
  }
}
