package dev.espalier.wiring;

import static java.util.Objects.requireNonNull;

import dev.espalier.wiring.Access.Mode;
import java.util.List;
import java.util.Locale;

/** Short ways to write the model in a test. */
final class Parts {
  record Line(String file, int line) implements Place {}

  static final Place NOWHERE = new Line("", 0);
  static final Entry CUP = key("cup");

  private Parts() {}

  static Entry key(String name) {
    return new Entry(name, name, "Pose", name.toUpperCase(Locale.ROOT));
  }

  static Part node(String method, Part... children) {
    return Part.of(requireNonNull(Flow.of(method)), method, NOWHERE, List.of(children));
  }

  static Part leaf(Flow flow, String name) {
    return Part.of(flow, name, NOWHERE, List.of());
  }

  static Part work(String name) {
    return leaf(Flow.WORKS, name);
  }

  static Part find(Entry key) {
    return leaf(Flow.DECIDES, "find").with(Mode.WRITE, key);
  }

  static Part read(Entry key) {
    return leaf(Flow.DECIDES, "read").with(Mode.READ, key);
  }

  static Part set(Entry key) {
    return node("setKey").with(Mode.WRITE, key);
  }

  static Part unset(Entry key) {
    return node("unsetKey").with(Mode.UNSET, key);
  }

  static Part isSet(Entry key) {
    return node("isSet").with(Mode.TEST, key);
  }

  static List<String> check(Part root, Entry... supplied) {
    return texts(Wiring.check(root, List.of(supplied)));
  }

  static List<String> texts(Report report) {
    return report.findings().stream().map(f -> f.severity() + ": " + f.message()).toList();
  }
}
