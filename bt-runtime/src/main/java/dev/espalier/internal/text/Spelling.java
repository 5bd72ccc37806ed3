package dev.espalier.internal.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that was probably meant. */
public final class Spelling {
  private Spelling() {}

  /** Returns the first of the nearest names, if any is near enough to be a slip. */
  public static Optional<String> nearest(String wrong, Collection<String> names) {
    int limit = Math.min(Math.max(2, wrong.length() / 3), wrong.length() - 1);
    return names.stream()
        .filter(name -> Math.abs(name.length() - wrong.length()) <= limit)
        .filter(name -> distance(wrong, name) <= limit)
        .min(Comparator.comparingInt(name -> distance(wrong, name)));
  }

  /** Counts the letters to add, drop or change, whatever their case. */
  private static int distance(String one, String other) {
    int[] previous = IntStream.rangeClosed(0, other.length()).toArray();
    for (int i = 0; i < one.length(); i++) {
      int[] next = new int[previous.length];
      next[0] = i + 1;
      for (int j = 0; j < other.length(); j++) {
        int change = previous[j] + (one.regionMatches(true, i, other, j, 1) ? 0 : 1);
        next[j + 1] = Math.min(change, Math.min(previous[j + 1], next[j]) + 1);
      }
      previous = next;
    }
    return previous[other.length()];
  }
}
