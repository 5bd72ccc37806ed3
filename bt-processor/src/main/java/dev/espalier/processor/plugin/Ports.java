package dev.espalier.processor.plugin;

import dev.espalier.wiring.Access.Mode;
import dev.espalier.wiring.Flow;
import dev.espalier.wiring.Part;
import org.jspecify.annotations.Nullable;

/** Adds to a node what one of its ports does. */
final class Ports {
  private Ports() {}

  /** An input that cannot be seen is taken to read nothing. */
  static Part reading(Part part, Value input, boolean needed) {
    if (input instanceof Value.Key key) {
      return part.with(needed ? Mode.READ : Mode.PEEK, key.entry());
    }
    return input instanceof Value.Derived derived
        ? part.with(needed && derived.needed() ? Mode.READ : Mode.PEEK, derived.entry())
        : part;
  }

  /** A key that cannot be seen may be any key, so what follows the node cannot be judged. */
  static Part using(Part part, Mode mode, Value key) {
    if (key instanceof Value.Key known) {
      return part.with(mode, known.entry());
    }
    return mode == Mode.UNSET ? part : part.withFlow(Flow.HIDDEN);
  }

  /**
   * Gives what is equal for inputs that surely give the same object, or null if that is unknown.
   */
  static @Nullable Object ownerGivenBy(Value input) {
    if (input instanceof Value.Key key) {
      return key.entry().id();
    }
    return input instanceof Value.Fixed ? input : null;
  }
}
