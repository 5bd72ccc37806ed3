package dev.espalier.processor.treefile;

import com.palantir.javapoet.NameAllocator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes distinct Java names out of any text. */
final class Identifiers {
  private static final Pattern WORD_BREAK =
      Pattern.compile("[^\\p{L}\\p{Nd}]+|(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})");

  private final NameAllocator taken = new NameAllocator();

  /** Gives {@code goalPose} for {@code goal_pose}. */
  String variable(String text) {
    var name = new StringBuilder();
    for (String word : words(text)) {
      String lower = word.toLowerCase(Locale.ROOT);
      int second = lower.offsetByCodePoints(0, 1);
      String first = lower.substring(0, second);
      name.append(name.isEmpty() ? first : first.toUpperCase(Locale.ROOT));
      name.append(lower, second, lower.length());
    }
    return taken.newName(name.toString());
  }

  /** Gives {@code GOAL_POSE} for {@code goalPose}. */
  String constant(String text) {
    return taken.newName(String.join("_", words(text)).toUpperCase(Locale.ROOT));
  }

  private static List<String> words(String text) {
    List<String> words = WORD_BREAK.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    return words.isEmpty() ? List.of("input") : words;
  }
}
