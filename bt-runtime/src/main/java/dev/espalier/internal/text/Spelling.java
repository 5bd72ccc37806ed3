package dev.espalier.internal.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/** Finds the name that was probably meant. */
public final class Spelling {
  private Spelling() {}

  /** Returns the first of the nearest names, if any is near enough to be a slip. */
  public static Optional<String> nearest(String wrong, Collection<String> names) {
    return nearest(wrong, names, Math.max(2, wrong.length() / 3));
  }

  /** Does the same, where a slip is at most so many letters. */
  public static Optional<String> nearest(String wrong, Collection<String> names, int letters) {
    int limit = Math.min(letters, wrong.length() - 1);
    return names.stream()
        .filter(name -> Math.abs(name.length() - wrong.length()) <= limit)
        .filter(name -> distance(wrong, name, limit) <= limit)
        .min(Comparator.comparingInt(name -> distance(wrong, name, limit)));
  }

  /**
   * Counts the letters to add, drop, change or swap with the next, whatever their case. It gives up
   * once they are sure to be more than the limit.
   */
  private static int distance(String one, String other, int limit) {
    int[] previous = new int[other.length() + 1];
    for (int j = 0; j < previous.length; j++) {
      previous[j] = j;
    }
    int[] earlier = previous;
    for (int i = 0; i < one.length(); i++) {
      int[] next = new int[previous.length];
      next[0] = i + 1;
      int least = next[0];
      for (int j = 0; j < other.length(); j++) {
        int change = previous[j] + (same(one, i, other, j) ? 0 : 1);
        next[j + 1] = Math.min(change, Math.min(previous[j + 1], next[j]) + 1);
        if (i > 0 && j > 0 && same(one, i - 1, other, j) && same(one, i, other, j - 1)) {
          next[j + 1] = Math.min(next[j + 1], earlier[j - 1] + 1);
        }
        least = Math.min(least, next[j + 1]);
      }
      if (least > limit) {
        return least;
      }
      earlier = previous;
      previous = next;
    }
    return previous[other.length()];
  }

  private static boolean same(String one, int i, String other, int j) {
    return Character.toLowerCase(one.charAt(i)) == Character.toLowerCase(other.charAt(j));
  }
}
