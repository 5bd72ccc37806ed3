package dev.espalier.processor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The Javadoc of a user's method, taken apart.
 *
 * @param description the text before the first tag
 * @param parameters the text of each {@code param} tag
 * @param result the text of the {@code return} tag
 */
record UserDoc(DocText description, Map<String, DocText> parameters, DocText result) {
  static final UserDoc NONE = new UserDoc(DocText.EMPTY, Map.of(), DocText.EMPTY);

  private static final Pattern BLOCK_TAG = Pattern.compile("\\s*@(\\w+)\\s*(.*)");
  private static final Pattern PARAMETER = Pattern.compile("(\\S+)\\s*(.*)", Pattern.DOTALL);

  static UserDoc parse(@Nullable String comment) {
    if (comment == null) {
      return NONE;
    }
    StringBuilder description = new StringBuilder();
    StringBuilder result = new StringBuilder();
    List<StringBuilder> tags = new ArrayList<>();
    StringBuilder current = description;
    int openBraces = 0;
    for (String line : comment.lines().toList()) {
      Matcher tag = BLOCK_TAG.matcher(line);
      if (openBraces <= 0 && tag.matches()) {
        current = tag.group(1).equals("return") ? result : new StringBuilder();
        if (tag.group(1).equals("param")) {
          tags.add(current);
        }
        line = tag.group(2);
      }
      current.append(line).append('\n');
      if (openBraces > 0 || line.contains("{@")) {
        openBraces = Math.max(0, openBraces + count(line, '{') - count(line, '}'));
      }
    }
    Map<String, DocText> parameters = new HashMap<>();
    for (StringBuilder text : tags) {
      Matcher parameter = PARAMETER.matcher(text.toString().strip());
      if (parameter.matches()) {
        parameters.put(parameter.group(1), DocText.parse(parameter.group(2)));
      }
    }
    return new UserDoc(
        DocText.parse(description.toString()),
        Map.copyOf(parameters),
        DocText.parse(result.toString()));
  }

  DocText parameter(String name) {
    return parameters.getOrDefault(name, DocText.EMPTY);
  }

  private static int count(String line, char wanted) {
    return (int) line.chars().filter(c -> c == wanted).count();
  }
}
