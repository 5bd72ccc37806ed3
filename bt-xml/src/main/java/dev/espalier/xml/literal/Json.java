package dev.espalier.xml.literal;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The structure of a literal, written as {@code 4;7} or as {@code json:[4, 7]}. Scalars stay text,
 * for the port's type to read.
 */
public sealed interface Json {
  /** A string, a number, or a word such as {@code true}. */
  record Scalar(String text) implements Json {}

  /** An array. */
  record Items(List<Json> items) implements Json {}

  /** An object. */
  record Fields(Map<String, Json> fields) implements Json {}

  /** The items of a list. The type's name is for messages. */
  default List<Json> asList(String type) {
    if (expand(-1) instanceof Items array) {
      return array.items();
    }
    throw notA(type);
  }

  /** The components of a record, in the order of these names. */
  default List<Json> asRecord(String type, List<String> names) {
    Json json = expand(names.size());
    if (json instanceof Items array && array.items().size() == names.size()) {
      return array.items();
    }
    if (json instanceof Fields object && object.fields().keySet().equals(Set.copyOf(names))) {
      return names.stream().map(name -> Objects.requireNonNull(object.fields().get(name))).toList();
    }
    if (this instanceof Scalar scalar && scalar.text().stripLeading().startsWith("{\"")) {
      throw new BadValue("a " + type + " in JSON needs json: before its brace");
    }
    throw new BadValue("a " + type + " is written as " + String.join(";", names));
  }

  /** The text of a value that has no parts. */
  default String asText(String type) {
    if (this instanceof Scalar scalar) {
      return scalar.text();
    }
    throw notA(type);
  }

  private BadValue notA(String type) {
    boolean array = expand(-1) instanceof Items;
    return new BadValue("a JSON " + (array ? "array" : "object") + " cannot be a " + type);
  }

  /** Splits text into parts. An empty last part is dropped, unless it makes up the wanted count. */
  private Json expand(int wanted) {
    Json json = this;
    while (json instanceof Scalar scalar) {
      String text = scalar.text();
      if (text.length() > 1_000_000) {
        throw new BadValue("too long: the limit for a list or a record is 1,000,000 characters");
      }
      if (!text.startsWith("json:")) {
        String[] parts = text.split(";", -1);
        boolean drop =
            parts[parts.length - 1].isEmpty() && (parts.length != wanted || text.isEmpty());
        return new Items(
            Stream.of(parts).limit(parts.length - (drop ? 1 : 0)).<Json>map(Scalar::new).toList());
      }
      var parser = new Parser(text.substring("json:".length()));
      json = parser.value(0);
      parser.expectEnd();
    }
    return json;
  }

  /** Recursive descent. */
  final class Parser {
    private static final int MAX_DEPTH = 64;

    private final String text;
    private int at;

    private Parser(String text) {
      this.text = text;
    }

    private Json value(int depth) {
      if (depth > MAX_DEPTH) {
        throw new BadValue("the JSON is nested too deeply: the limit is 64 levels");
      }
      if (take('[')) {
        List<Json> items = new ArrayList<>();
        while (hasMore(']', items.isEmpty())) {
          items.add(value(depth + 1));
        }
        return new Items(items);
      }
      if (take('{')) {
        Map<String, Json> fields = new LinkedHashMap<>();
        while (hasMore('}', fields.isEmpty())) {
          expect('"');
          String name = string();
          expect(':');
          if (fields.put(name, value(depth + 1)) != null) {
            throw new BadValue("the JSON has " + Words.quote(name) + " twice");
          }
        }
        // BehaviorTree.CPP names the C++ type here. The port knows its own.
        fields.remove("__type");
        return new Fields(fields);
      }
      return new Scalar(take('"') ? string() : word());
    }

    private boolean hasMore(char close, boolean first) {
      if (take(close)) {
        return false;
      }
      if (!first) {
        expect(',');
      }
      return true;
    }

    private String word() {
      int start = at;
      while (at < text.length() && ",]} \t\r\n".indexOf(text.charAt(at)) < 0) {
        at++;
      }
      String word = text.substring(start, at);
      if (!Scalars.isReal(word) && !word.equals("true") && !word.equals("false")) {
        at = start;
        throw expected("a value other than null");
      }
      return word;
    }

    private String string() {
      var out = new StringBuilder();
      for (char c = next(); c != '"'; c = next()) {
        out.append(c == '\\' ? escaped() : c);
      }
      return out.toString();
    }

    private char escaped() {
      char letter = next();
      int known = "\"\\/bfnrt".indexOf(letter);
      if (known >= 0) {
        return "\"\\/\b\f\n\r\t".charAt(known);
      }
      String hex = letter == 'u' ? new String(new char[] {next(), next(), next(), next()}) : "?";
      if (!hex.chars().allMatch(HexFormat::isHexDigit)) {
        throw expected("an escape");
      }
      return (char) HexFormat.fromHexDigits(hex);
    }

    private char next() {
      if (at >= text.length()) {
        throw expected("a closing quote");
      }
      return text.charAt(at++);
    }

    private boolean take(char wanted) {
      while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
        at++;
      }
      boolean found = at < text.length() && text.charAt(at) == wanted;
      at += found ? 1 : 0;
      return found;
    }

    private void expect(char wanted) {
      if (!take(wanted)) {
        throw expected("'" + wanted + "'");
      }
    }

    private void expectEnd() {
      if (!text.substring(at).isBlank()) {
        throw expected("nothing more");
      }
    }

    private BadValue expected(String what) {
      return new BadValue("the JSON needs " + what + " at character " + (at + 1));
    }
  }
}
