package dev.espalier.internal.text;

import java.util.HashMap;
import java.util.Map;

/** Tells one parent's children apart in paths: the second {@code moveTo} is {@code moveTo[2]}. */
public final class Namesakes {
  private final Map<String, Integer> seen = new HashMap<>();

  /** Gives the label of the next child, from left to right. */
  public String label(String name) {
    int count = seen.getOrDefault(name, 0) + 1;
    seen.put(name, count);
    return count == 1 ? name : name + "[" + count + "]";
  }
}
