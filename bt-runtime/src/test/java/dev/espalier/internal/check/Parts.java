package dev.espalier.internal.check;

import static java.util.Objects.requireNonNull;

import dev.espalier.debug.Shape;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.UserKind;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Short ways to write the model in a test. */
final class Parts {
  record Line(String file, int line) implements Origin {}

  static final Origin NOWHERE = new Line("", 0);
  static final Kind DECIDES = ofLeaf(true, true, false, false);
  static final Kind WORKS = ofLeaf(true, true, true, false);
  static final Kind CUSTOM =
      UserKind.custom(Signature.of("custom", Shape.CONTROL, Trait.CUSTOM), null, a -> null);
  static final Kind HIDDEN = new Unseen();

  private static final class Unseen extends Kind implements FlowRule {
    Unseen() {
      super(Signature.of("unseen", Shape.ACTION, Trait.HIDDEN));
    }

    @Override
    public Outcomes outcomes(Flow flow) {
      return Outcomes.NONE;
    }
  }

  static final KeySpec<?> CUP = key("cup");

  private Parts() {}

  static KeySpec<?> key(String name) {
    return KeySpec.of(name, Integer.class, false);
  }

  static Kind ofLeaf(boolean succeeds, boolean fails, boolean runs, boolean skips) {
    Trait[] traits =
        Stream.of(
                succeeds ? null : Trait.ENDLESS,
                fails ? null : Trait.INFALLIBLE,
                runs ? null : Trait.INSTANT,
                skips ? Trait.SKIPPABLE : null)
            .filter(Objects::nonNull)
            .toArray(Trait[]::new);
    return UserKind.custom(Signature.of("leaf", Shape.ACTION, traits), null, a -> null);
  }

  static Part node(String method, Part... children) {
    return Part.of(requireNonNull(BuiltIn.named(method)), method, NOWHERE, List.of(children));
  }

  static Part leaf(Kind flow, String name) {
    return Part.of(flow, name, NOWHERE, List.of());
  }

  static Part work(String name) {
    return leaf(WORKS, name);
  }

  static Part find(KeySpec<?> key) {
    return leaf(DECIDES, "find").with(Mode.WRITE, key);
  }

  static Part read(KeySpec<?> key) {
    return leaf(DECIDES, "read").with(Mode.READ, key);
  }

  static Part set(KeySpec<?> key) {
    return node("setKey").with(Mode.WRITE, key);
  }

  static Part unset(KeySpec<?> key) {
    return node("unsetKey").with(Mode.UNSET, key);
  }

  static Part isSet(KeySpec<?> key) {
    return node("isSet").with(Mode.TEST, key);
  }

  static List<String> check(Part root, KeySpec<?>... supplied) {
    return texts(Wiring.check(root.layout(), List.of(supplied)));
  }

  static List<String> texts(Report report) {
    return report.findings().stream().map(f -> f.severity() + ": " + f.message()).toList();
  }
}
