package dev.espalier;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.text.Captions;
import java.util.Optional;

/**
 * Describes one input or output of a node in a built tree, and what it is wired to.
 *
 * <pre>{@code
 * for (PortInfo port : tree.definition().node("moveTo").ports()) {
 *   System.out.println(port.name() + " = " + port.wiring()); // goal = {cup}
 * }
 * }</pre>
 */
public final class PortInfo {
  final PortUse use;

  PortInfo(PortUse use) {
    this.use = use;
  }

  /** {@return the port's name} */
  public String name() {
    return use.name();
  }

  /** {@return whether the node writes through this port} */
  public boolean isOutput() {
    return use.mode().changesKey();
  }

  /** {@return the key that the port reads or writes, if any} */
  public Optional<Key<?>> key() {
    KeySpec<?> spec = use.source().key();
    return spec == null ? Optional.empty() : Optional.of(new Key<>(spec));
  }

  /** {@return what the port is wired to, for people: a value, or a key's name in braces} */
  public String wiring() {
    return use.source().text();
  }

  @Override
  public String toString() {
    return Captions.port(this, wiring());
  }
}
