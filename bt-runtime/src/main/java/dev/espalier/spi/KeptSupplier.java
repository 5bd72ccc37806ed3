package dev.espalier.spi;

import dev.espalier.internal.platform.Preload;
import dev.espalier.ports.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the {@code BooleanSupplier} that a condition's method returned. A node keeps it for as long
 * as its object and arguments stay the same, since a supplier may have a memory, as a debounced
 * trigger has. Only generated code uses it, as here:
 *
 * <pre>
 * public boolean test(Frame frame, KeptSupplier kept) {
 * </pre>
 */
public final class KeptSupplier {
  /** Stands for the arguments of a method that has none. */
  public static final Object NO_ARGUMENTS = new Object();

  /**
   * Marks the node class of a condition whose method returns a supplier. Only generated code uses
   * it, as here:
   *
   * <pre>
   * public static final class IsPressedNode extends GeneratedCondition
   *     implements KeptSupplier.Keeper {
   * </pre>
   */
  public interface Keeper {}

  /**
   * Calls a condition whose method returns a supplier. Only generated code uses it, as here:
   *
   * <pre>
   * private record IsPressedCall(InPort&lt;Button&gt; button) implements KeptSupplier.Asker {
   * </pre>
   */
  public interface Asker extends Call.Condition {
    /** {@return the answer of the kept supplier, or else of a new one, which is then kept} */
    boolean test(Frame frame, KeptSupplier kept) throws Throwable;

    @Override
    default boolean test(Frame frame) throws Throwable {
      return test(frame, new KeptSupplier());
    }
  }

  /** Makes the calls of one node, which all ask the supplier that it keeps. */
  record Maker(Function<Ports, ?> askers, KeptSupplier kept) implements Function<Ports, Asking> {
    @Override
    public Asking apply(Ports ports) {
      return new Asking((Asker) askers.apply(ports), kept);
    }
  }

  record Asking(Asker asker, KeptSupplier kept) implements Call.Condition {
    @Override
    public boolean test(Frame frame) throws Throwable {
      return asker.test(frame, kept);
    }
  }

  private static final class Entry {
    final Object owner;
    final Object arguments;
    final BooleanSupplier supplier;

    Entry(Object owner, Object arguments, BooleanSupplier supplier) {
      this.owner = owner;
      this.arguments = arguments;
      this.supplier = supplier;
    }
  }

  static {
    Preload.classes(Entry.class);
  }

  private volatile @Nullable Entry last;

  KeptSupplier() {}

  /** {@return these arguments as one value} */
  public static Object arguments(Object... values) {
    List<Object> all = new ArrayList<>(values.length);
    Collections.addAll(all, values);
    return all;
  }

  /** {@return the supplier, if it was kept for this object and these arguments} */
  @SuppressWarnings("ReferenceEquality") // Two equal sensors are still two sensors.
  public @Nullable BooleanSupplier find(Object owner, Object arguments) {
    Entry entry = last;
    return entry != null && entry.owner == owner && entry.arguments.equals(arguments)
        ? entry.supplier
        : null;
  }

  /** {@return the supplier, which is now the one kept} */
  public BooleanSupplier keep(Object owner, Object arguments, BooleanSupplier supplier) {
    Objects.requireNonNull(supplier, "the condition gave null instead of a BooleanSupplier");
    last = new Entry(owner, arguments, supplier);
    return supplier;
  }
}
