package dev.espalier.xml.syntax;

import static dev.espalier.xml.literal.Words.quote;
import static dev.espalier.xml.literal.Words.tag;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads XML as robot projects write it, which a conforming parser refuses: a raw {@code <} or
 * {@code &&} in a value, no space between attributes, {@code --} in a comment, text before the
 * first element. Tags that do not match are never repaired, and no entity can be declared.
 */
public final class XmlReader {
  private static final Map<String, String> ENTITIES =
      Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");
  private static final Pattern REFERENCE =
      Pattern.compile("&(?:(lt|gt|amp|quot|apos)|#([0-9]{1,9})|#x(\\p{XDigit}{1,12}));");

  /** The start of a document type. It may name a file, which is never fetched. */
  private static final Pattern DOCTYPE =
      Pattern.compile(
          "DOCTYPE\\s++[\\w:.-]++(\\s++(SYSTEM|PUBLIC)(\\s*+(\"[^\"]*+\"|'[^']*+')){1,2})?\\s*+");

  /** How far a node may lie below its {@code <BehaviorTree>}. */
  public static final int MAX_LEVELS = 256;

  /** How many attributes an element may have. */
  public static final int MAX_ATTRIBUTES = 256;

  private static final int LEVELS_ABOVE_A_TREE = 2;
  private static final int SHARED_NAMES = 10_000;

  /** An element whose end tag is still to come. */
  private record Open(
      String name,
      List<Attribute> attributes,
      Position place,
      List<Tag> children,
      StringBuilder text) {}

  private final Cursor at;
  private final Budget budget;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Map<String, String> names = new HashMap<>();
  private @Nullable Tag document;

  private XmlReader(String file, String text, Budget budget) {
    this.at = new Cursor(file, text);
    this.budget = budget;
  }

  /** The document element. */
  public static Tag read(String file, String text, Budget budget) throws Refusal {
    if (text.indexOf(0) >= 0) {
      throw new Refusal(
          Position.of(file),
          "holds NUL characters, as UTF-16 without a byte order mark does; save it as UTF-8");
    }
    return new XmlReader(file, text, budget).read();
  }

  private Tag read() throws Refusal {
    for (text(); !at.atEnd(); text()) {
      markup();
    }
    if (!open.isEmpty()) {
      Open unclosed = open.element();
      throw new Refusal(unclosed.place, tag(unclosed.name) + " is never closed");
    }
    if (document == null) {
      throw new Refusal(
          at.place(), "no XML here; a tree file starts with <root BTCPP_format=\"4\">");
    }
    return document;
  }

  private void text() throws Refusal {
    int length = at.distanceTo("<");
    String raw = at.take(length < 0 ? at.distanceToEnd() : length);
    if (!open.isEmpty() && !raw.isBlank()) {
      open.element().text.append(decode(raw, at.place()));
    }
  }

  private void markup() throws Refusal {
    Position start = at.place();
    if (at.take("<!--")) {
      through("-->", start, "this comment");
    } else if (at.take("<?")) {
      through("?>", start, "this <?");
    } else if (at.take("<![CDATA[")) {
      String data = through("]]>", start, "this CDATA section");
      if (!open.isEmpty()) {
        open.element().text.append(data);
      }
    } else if (at.take("<!")) {
      doctype(start);
    } else if (at.take("</")) {
      endTag(start);
    } else {
      at.advance(1);
      if (startsName(at.peek(0))) {
        startTag(start);
      } else if (!open.isEmpty()) {
        throw new Refusal(start, "expected a name after '<', but found " + next());
      }
    }
  }

  /** Passes over a document type whose own part, in brackets, has at most comments. */
  private void doctype(Position start) throws Refusal {
    Matcher head = DOCTYPE.matcher(at.rest());
    if (head.lookingAt()) {
      at.advance(head.end());
      boolean closed = true;
      if (at.take("[")) {
        for (at.skipSpace(); at.take("<!--"); at.skipSpace()) {
          through("-->", start, "this comment");
        }
        closed = at.take("]");
        at.skipSpace();
      }
      if (closed && at.take(">")) {
        return;
      }
    }
    throw new Refusal(start, "document types and entities are never read; remove this one");
  }

  private String through(String end, Position start, String what) throws Refusal {
    int length = at.distanceTo(end);
    if (length < 0) {
      throw new Refusal(start, what + " is never closed with " + end);
    }
    String inside = at.take(length);
    at.advance(end.length());
    return inside;
  }

  private void startTag(Position start) throws Refusal {
    budget.spendItem(start);
    String name = name();
    if (document != null) {
      throw new Refusal(start, tag(name) + " comes after the end of " + tag(document.name()));
    }
    if (open.size() >= MAX_LEVELS + LEVELS_ABOVE_A_TREE) {
      throw new Refusal(start, "nested too deeply: the limit is 256 levels in one <BehaviorTree>");
    }
    open.push(new Open(name, attributes(name), start, new ArrayList<>(), new StringBuilder(0)));
    if (at.take("/>")) {
      close();
    } else if (!at.take(">")) {
      throw new Refusal(
          at.place(),
          "expected an attribute, '>' or '/>' in " + tag(name) + ", but found " + next());
    }
  }

  private List<Attribute> attributes(String owner) throws Refusal {
    List<Attribute> attributes = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (at.skipSpace(); startsName(at.peek(0)); at.skipSpace()) {
      Position start = at.place();
      budget.spendItem(start);
      if (attributes.size() == MAX_ATTRIBUTES) {
        throw new Refusal(start, tag(owner) + " has too many attributes: the limit is 256");
      }
      String name = name();
      if (!seen.add(name)) {
        throw new Refusal(start, tag(owner) + " has the attribute " + quote(name) + " twice");
      }
      attributes.add(new Attribute(name, value(name, start), start));
    }
    return List.copyOf(attributes);
  }

  private String value(String name, Position start) throws Refusal {
    at.skipSpace();
    if (!at.take("=")) {
      throw new Refusal(at.place(), "expected '=' after " + quote(name) + ", but found " + next());
    }
    at.skipSpace();
    if (at.peek(0) != '"' && at.peek(0) != '\'') {
      throw new Refusal(
          at.place(),
          "the value of " + quote(name) + " needs straight quotes, but found " + next());
    }
    return decode(through(at.take(1), start, "this value"), start);
  }

  private void endTag(Position start) throws Refusal {
    String name = name();
    at.skipSpace();
    if (!at.take(">")) {
      throw new Refusal(
          at.place(), "expected '>' to end " + tag("/" + name) + ", but found " + next());
    }
    if (open.isEmpty()) {
      throw new Refusal(start, tag("/" + name) + " closes nothing");
    }
    Open innermost = open.element();
    if (!innermost.name.equals(name)) {
      String opened = tag(innermost.name) + " from line " + innermost.place.line();
      throw new Refusal(start, "found " + tag("/" + name) + ", but " + opened + " is still open");
    }
    close();
  }

  private void close() {
    Open done = open.pop();
    String text = done.text.isEmpty() ? "" : done.text.toString().strip();
    var tag =
        new Tag(
            done.name,
            done.attributes,
            List.copyOf(done.children),
            text,
            done.place.file(),
            done.place.line(),
            done.place.column());
    if (open.isEmpty()) {
      document = tag;
    } else {
      open.element().children.add(tag);
    }
  }

  private String name() {
    int length = 0;
    while (continuesName(at.peek(length))) {
      length++;
    }
    String name = at.take(length);
    return names.size() < SHARED_NAMES ? names.computeIfAbsent(name, same -> same) : name;
  }

  private static boolean startsName(char c) {
    return Character.isLetter(c) || Character.isSurrogate(c) || c == '_' || c == ':';
  }

  private static boolean continuesName(char c) {
    boolean visible = !Character.isIdentifierIgnorable(c);
    return startsName(c)
        || (Character.isUnicodeIdentifierPart(c) && visible)
        || c == '-'
        || c == '.';
  }

  private String next() {
    return at.atEnd() ? "the end of the file" : quote(String.valueOf(at.peek(0)));
  }

  /** Replaces XML's five entities and character references. Any other {@code &} is itself. */
  private static String decode(String raw, Located place) throws Refusal {
    String text = raw.replace("\r\n", "\n").replace('\r', '\n');
    if (text.indexOf('&') < 0) {
      return text;
    }
    var decoded = new StringBuilder();
    Matcher reference = REFERENCE.matcher(text);
    int copied = 0;
    while (reference.find()) {
      decoded.append(text, copied, reference.start());
      copied = reference.end();
      if (reference.group(1) != null) {
        decoded.append(ENTITIES.get(reference.group(1)));
      } else {
        decoded.appendCodePoint(character(reference, place));
      }
    }
    return decoded.append(text, copied, text.length()).toString();
  }

  private static int character(Matcher reference, Located place) throws Refusal {
    long code =
        reference.group(2) != null
            ? Long.parseLong(reference.group(2))
            : Long.parseLong(reference.group(3), 16);
    boolean surrogate = code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
    if (code == 0 || surrogate || code > Character.MAX_CODE_POINT) {
      throw new Refusal(place, reference.group() + " is not a character");
    }
    return (int) code;
  }
}
