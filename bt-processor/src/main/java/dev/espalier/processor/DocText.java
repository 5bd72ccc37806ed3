package dev.espalier.processor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A user's Javadoc, reduced to paragraphs of words and code.
 *
 * <p>It cannot be copied as it is: its links depend on the imports of another file, and a stray tag
 * that the user's build lets pass would fail doclint in a file that they cannot edit.
 *
 * @param paragraphs text in which {@code CODE} opens and closes each stretch of code
 */
record DocText(List<String> paragraphs) {
  static final DocText EMPTY = new DocText(List.of());

  private static final String CODE = "\0";
  private static final String BREAK = "\f";
  private static final Pattern MARKUP =
      Pattern.compile(
          "\\{@(?<inline>\\w+)\\s*"
              + "|(?<block>\\n\\s*\\n|</?(?:p|ul|ol|li|pre|h\\d|table|tr|dl|dt|dd|blockquote|div)\\b[^<>]*>)"
              + "|(?<space></?(?:br|td|th)\\b[^<>]*>)"
              + "|</?(?:a|b|i|u|em|strong|code|tt|var|sub|sup|span|img|caption)\\b[^<>]*>"
              + "|&(?<entity>#\\d{1,4}|[a-z]+);");
  private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\.) (?=\\p{Lu})");
  private static final Map<String, String> ENTITIES =
      Map.of(
          "lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'", "nbsp", " ", "deg", "°",
          "times", "×", "plusmn", "±", "pi", "π");

  static DocText parse(String javadoc) {
    String source = javadoc.replace(CODE, " ").replace(BREAK, " ");
    StringBuilder out = new StringBuilder();
    Matcher markup = MARKUP.matcher(source);
    int at = 0;
    while (at < source.length() && markup.find(at)) {
      out.append(source, at, markup.start());
      at = markup.end();
      if (markup.group("inline") != null) {
        int end = closingBrace(source, at);
        out.append(inline(markup.group("inline"), source.substring(at, end).strip()));
        at = Math.min(end + 1, source.length());
      } else if (markup.group("block") != null) {
        out.append(BREAK);
      } else if (markup.group("space") != null) {
        out.append(' ');
      } else if (markup.group("entity") != null) {
        out.append(entity(markup.group("entity")));
      }
    }
    out.append(source, at, source.length());
    return new DocText(
        Arrays.stream(out.toString().split(BREAK, -1))
            .map(paragraph -> paragraph.replaceAll("[\\s\\p{Cntrl}&&[^\\x00]]+", " ").strip())
            .filter(paragraph -> !paragraph.isEmpty())
            .toList());
  }

  /** Writes any text as code in Javadoc. */
  static String code(String text) {
    boolean simple = text.chars().noneMatch(c -> "{}@\\*".indexOf(c) >= 0 || c < ' ');
    if (text.isBlank()) {
      return "{@code \"" + text.replaceAll("\\s", " ") + "\"}";
    }
    return simple ? "{@code " + text + "}" : "<code>" + escape(text) + "</code>";
  }

  boolean isEmpty() {
    return paragraphs.isEmpty();
  }

  /** Returns the first sentence, with no markup. */
  String summary() {
    return isEmpty() ? "" : SENTENCE_END.split(paragraphs.get(0).replace(CODE, ""), 2)[0];
  }

  /** Returns each paragraph as Javadoc that is valid in any file. */
  List<String> javadoc() {
    List<String> result = new ArrayList<>();
    for (String paragraph : paragraphs) {
      StringBuilder out = new StringBuilder();
      String[] parts = paragraph.split(CODE, -1);
      for (int i = 0; i < parts.length; i++) {
        out.append(i % 2 == 0 ? escape(parts[i]) : code(parts[i]));
      }
      result.add(out.toString());
    }
    return result;
  }

  private static String inline(String tag, String content) {
    return switch (tag) {
      case "link", "linkplain", "value" -> {
        int label = content.indexOf(' ', content.indexOf(')') + 1);
        yield label >= 0
            ? content.substring(label + 1)
            : CODE + content.replaceFirst("^#", "").replace('#', '.') + CODE;
      }
      case "code", "snippet" -> CODE + content + CODE;
      case "return" ->
          "Returns " + String.join(" ", parse(content.replace("{@return", "")).paragraphs) + ".";
      default -> content;
    };
  }

  private static String entity(String name) {
    if (name.startsWith("#")) {
      int code = Integer.parseInt(name.substring(1));
      return code < ' ' ? " " : Character.toString(code);
    }
    return ENTITIES.getOrDefault(name, "&" + name + ";");
  }

  private static int closingBrace(String text, int from) {
    int depth = 1;
    for (int i = from; i < text.length(); i++) {
      depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    return text.length();
  }

  /** Escapes what would start a tag or a Unicode escape, or end the comment. */
  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("@", "&#64;")
        .replace("\\", "&#92;")
        .replace("*/", "*&#47;")
        .replaceAll("\\p{Cntrl}", " ");
  }
}
