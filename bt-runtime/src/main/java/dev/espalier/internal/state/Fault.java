package dev.espalier.internal.state;

import dev.espalier.internal.model.Layout;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Carries a bug's exception up to the caller of the tree, with the site that it came from. What
 * clean-up throws on the way is attached as suppressed.
 *
 * <p>It is an {@code Error} so that a custom node which catches exceptions cannot swallow it.
 */
public final class Fault extends Error {
  private static final long serialVersionUID = 1;
  private static final int NOWHERE = -1;

  private int site = NOWHERE;
  private boolean surelyBug;
  private boolean cut;
  private boolean interruptElsewhere;

  public Fault(Throwable cause) {
    super(null, cause, true, false);
  }

  /** Blames a site, unless a deeper one already has the blame. */
  public static Fault at(int site, Throwable thrown) {
    Fault fault = of(thrown);
    if (fault.site == NOWHERE) {
      fault.site = site;
    }
    return fault;
  }

  /** Marks an exception as a bug, even for an action that expects its type. */
  public static Fault unexpected(Throwable thrown) {
    Fault fault = new Fault(thrown);
    fault.surelyBug = true;
    return fault;
  }

  /** Makes what unwinds a tick that must start nothing more. It is no bug. */
  public static Fault cutShort() {
    Fault fault = new Fault(new CancellationException("the tick was cut short"));
    fault.cut = true;
    return fault;
  }

  /** Makes what ends a tick because an action's background work was interrupted. */
  public static Fault interruptElsewhere() {
    Fault fault = cutShort();
    fault.interruptElsewhere = true;
    return fault;
  }

  public boolean isInterruptElsewhere() {
    return interruptElsewhere;
  }

  public boolean isCutShort() {
    return cut || isInterrupt();
  }

  public boolean isInterrupt() {
    return !surelyBug && !cut && Interrupts.areBehind(thrown());
  }

  /** Asks for a cause without trusting the user's override, since a halt may depend on it. */
  public static @Nullable Throwable causeOf(Throwable thrown) {
    try {
      return thrown.getCause();
    } catch (RuntimeException | StackOverflowError broken) {
      return null;
    }
  }

  public static Fault of(Throwable thrown) {
    return thrown instanceof Fault fault ? fault : new Fault(thrown);
  }

  /** Keeps the first fault, and attaches the later one to it. */
  public static Fault join(@Nullable Fault first, Fault later) {
    if (first == null) {
      return later;
    }
    first.addSuppressed(later.thrown());
    for (Throwable more : later.getSuppressed()) {
      first.addSuppressed(more);
    }
    return first;
  }

  /** Gives what the user's code threw. */
  public Throwable thrown() {
    return Objects.requireNonNull(getCause());
  }

  /** Adds all that went wrong to an exception that is thrown in this one's place. */
  @SuppressWarnings("ReferenceEquality") // An exception may not suppress itself.
  public Throwable attachTo(Throwable instead) {
    if (thrown() != instead) {
      instead.addSuppressed(thrown());
    }
    for (Throwable later : getSuppressed()) {
      if (later != instead) {
        instead.addSuppressed(later);
      }
    }
    return instead;
  }

  /** Gives the number of the node to blame, which is the root's if no node was involved. */
  public int nodeNumber(Layout layout) {
    return site == NOWHERE ? 0 : layout.sites[site].number;
  }
}
