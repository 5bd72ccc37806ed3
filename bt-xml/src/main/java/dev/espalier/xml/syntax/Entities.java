package dev.espalier.xml.syntax;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces XML's five entities and character references. Any other {@code &} is itself. */
final class Entities {
  private static final Map<String, String> NAMED =
      Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");
  private static final Pattern REFERENCE =
      Pattern.compile("&(?:(lt|gt|amp|quot|apos)|#([0-9]{1,9})|#x(\\p{XDigit}{1,12}));");

  private Entities() {}

  static String decode(String raw, Located place) throws Refusal {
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
        decoded.append(NAMED.get(reference.group(1)));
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
