package dev.espalier.spi;

import dev.espalier.ConditionNode;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.engine.Chain;
import dev.espalier.engine.Entries;
import dev.espalier.engine.KeySpec;
import dev.espalier.engine.Origin;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Slots;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Storage;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What {@code bt-xml} needs beyond the DSL. It is not API, and may change in any release.
 *
 * @hidden
 */
public final class Loaders {
  private Loaders() {}

  /** {@return the node, with problems and faults reported at this place in a file} */
  public static Node locate(Node node, String file, int line, int column) {
    Plan located = located(Plan.of(node), new Origin.InFile(file, line, column));
    return node instanceof ConditionNode ? new Bridge.Condition(located) : new Bridge(located);
  }

  /** {@return the node as a guard takes it, unless it may be RUNNING} */
  public static Optional<ConditionNode> asCondition(Node node) {
    Plan plan = Plan.of(node);
    return isInstant(plan) ? Optional.of(new Bridge.Condition(plan)) : Optional.empty();
  }

  /** A wrapper does not say whether it is instant, and so neither do the nodes above it. */
  private static boolean isInstant(Plan plan) {
    boolean asItsChildren =
        plan.has(Plan.Trait.WRAPPER)
            || plan.logic() instanceof Chain.Rule
            || (plan.kind().equals("invert")
                && !plan.children().isEmpty()
                && !plan.has(Plan.Trait.CUSTOM));
    return plan.has(Plan.Trait.INSTANT)
        || (asItsChildren && plan.children().stream().allMatch(Loaders::isInstant));
  }

  /** A wrapper is one node with what it wraps, so both get the place. */
  private static Plan located(Plan plan, Origin origin) {
    Plan.Draft draft = plan.edit().origin(origin);
    if (plan.has(Plan.Trait.WRAPPER)) {
      draft.children(List.of(located(plan.children().get(0), origin)));
    }
    return draft.build(plan.logic());
  }

  /** {@return a key of a type that is known only at run time} */
  public static Key<Object> key(String name, Type type, boolean local) {
    return new Bridge.SpecialKey<>(KeySpec.of(name, type, local));
  }

  /**
   * Makes a key that keeps its value in a cell of your own. From outside the tree, a key of any
   * type with the same name reaches that cell.
   */
  public static <T> Key<T> storedKey(Key<T> key, Storage<T> storage) {
    KeySpec<T> spec = Bridge.spec(key);
    return new Bridge.SpecialKey<>(
        new KeySpec<T>(spec.name(), spec.type(), spec.id(), storage, spec.view(), spec.viewedAs()));
  }

  /**
   * {@return the storage that the engine would give this key, for a storage of your own to build
   * on}
   */
  @SuppressWarnings("unchecked") // The cell is made for the key's type.
  public static <T> Storage<T> plainStorage(Key<T> key) {
    return (memory, changed) -> (Cell<T>) ((Slots) memory).plainCell(Bridge.spec(key), changed);
  }

  /**
   * {@return the cell of a key whose name is learnt only while the tree runs; the wiring check
   * knows nothing of this use}
   */
  public static Cell<Object> cell(Frame frame, Key<Object> key) {
    return Entries.cell((Run) frame, Bridge.spec(key));
  }

  /**
   * {@return the same entry as the key, which the ports wired to it see as this type, through an
   * adapter}
   */
  @SuppressWarnings("unchecked") // The key's own view gives a cell of its type.
  public static <S, T> Key<T> view(Key<S> key, Type type, Function<Cell<S>, Cell<T>> adapter) {
    KeySpec<S> spec = Bridge.spec(key);
    return new Bridge.SpecialKey<>(
        new KeySpec<T>(
            spec.name(),
            spec.type(),
            spec.id(),
            spec.storage(),
            cell -> adapter.apply((Cell<S>) spec.view().apply(cell)),
            type));
  }
}
