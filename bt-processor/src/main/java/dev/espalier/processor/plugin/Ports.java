package dev.espalier.processor.plugin;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Source;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Turns what is known of inputs and keys at compile time into the ports of a plan. */
final class Ports {
  private Ports() {}

  /**
   * A key's type, which cannot be loaded, and the key as the code beside it names it.
   *
   * @param name empty if it is not known
   */
  record Written(String name, @Nullable String spelling) implements Type {
    @Override
    public String toString() {
      return name;
    }
  }

  static KeySpec<?> key(String name, String type, boolean local) {
    return withType(
        KeySpec.of(name.isBlank() ? "?" : name, Object.class, local), new Written(type, null));
  }

  static KeySpec<?> spelt(KeySpec<?> key, String spelling) {
    return withType(key, new Written(key.type().getTypeName(), spelling));
  }

  private static KeySpec<?> withType(KeySpec<?> key, Type type) {
    return new KeySpec<>(key.name(), type, key.id(), null, key.view(), type);
  }

  /** An input that cannot be seen is taken to read no key, and to equal no other input. */
  static Source<?> source(Value input) {
    if (input instanceof Value.Key key) {
      return key.spec();
    }
    if (input instanceof Value.Derived derived) {
      return derivedFrom(derived.spec(), derived.needed());
    }
    if (input instanceof Value.Fixed fixed) {

      Object value =
          fixed.value() instanceof Value.ClassLiteral literal
              ? classNamed(literal.name())
              : fixed.value();
      return new Source.Constant<>(
          value instanceof Value.Constant constant ? constant.value() : value);
    }
    return new Source.Supplied<>(Object::new);
  }

  /** Stands for a class. Owners go by identity, which an interned name has. */
  static Object classNamed(String name) {
    return ("class " + name).intern();
  }

  @SuppressWarnings("unchecked") // Nothing ever reads a value from it.
  private static Source<?> derivedFrom(KeySpec<?> key, boolean needed) {
    return needed
        ? new Source.Mapped<>(key, value -> value)
        : new Source.OrElse<>((KeySpec<Object>) key, "");
  }

  /** A key that cannot be seen may be any key, so what follows the node cannot be judged. */
  static Plan.Draft using(Plan.Draft draft, String port, Mode mode, Value key) {
    if (key instanceof Value.Key known) {
      return draft.port(port, mode, known.spec());
    }
    return mode == Mode.UNSET ? draft : draft.kind(Hidden.KIND);
  }
}
