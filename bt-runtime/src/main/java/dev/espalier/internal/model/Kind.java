package dev.espalier.internal.model;

import dev.espalier.NodeInfo.Role;
import dev.espalier.Status;
import org.jspecify.annotations.Nullable;

/**
 * A kind of node. Each also has a {@code FlowRule} for the wiring check and, unless it is only ever
 * checked, a {@code Step.Maker} for the engine; those rooms come after this one.
 */
public abstract class Kind {
  final long traits;
  final Role role;
  final int hash = System.identityHashCode(this);
  private final Signature signature;

  protected Kind(Signature signature) {
    this.signature = signature;
    long all = 0;
    for (Trait trait : signature.traits()) {
      all |= trait.bit;
    }
    traits = all;
    role = signature.role();
  }

  public final Signature signature() {
    return signature;
  }

  public final String name() {
    return signature.name();
  }

  public final boolean has(Trait trait) {
    return (traits & trait.bit) != 0;
  }

  /** Gives the kind that this one ticks its children like, which for most is itself. */
  public Kind flowsLike() {
    return this;
  }

  /** Makes the exception for a FAILURE that no child's is behind, once someone asks for it. */
  public @Nullable Throwable newCause(Plan plan) {
    return null;
  }

  /**
   * Tells {@code explain()} why such a node has a status that none of its children has. List a kind
   * that overrides this in {@code Reasons}, so that the viewer says the same.
   */
  public String reasonFor(Status status) {
    return "";
  }
}
