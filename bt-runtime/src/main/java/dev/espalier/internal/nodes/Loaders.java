package dev.espalier.internal.nodes;

import static dev.espalier.internal.model.Bridge.api;

import dev.espalier.ConditionNode;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.internal.model.FromFile;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Storage;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.KeySlot;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What {@code bt-xml} needs of nodes and keys beyond the DSL. */
public final class Loaders {
  private Loaders() {}

  /** Gives a changed copy of a node, which is a condition if that was one. */
  public static Node edit(Node node, UnaryOperator<Plan.Draft> change) {
    Plan changed = change.apply(api().plan(node).edit()).build();
    return node instanceof ConditionNode ? api().condition(changed) : api().node(changed);
  }

  /** Has the wiring check follow a custom node by the rule of a kind that the DSL does not make. */
  public static Node flowingLike(BuiltIn like, Node custom) {
    UserKind own = (UserKind) api().plan(custom).kind();
    return edit(custom, draft -> draft.kind(UserKind.custom(own.signature(), like, own)));
  }

  /** Has problems and faults reported at a place in a file. */
  public static Node locate(Node node, String file, int line, int column) {
    return locate(node, new Origin.InFile(file, line, column));
  }

  public static Node locate(Node node, Origin.InFile place) {
    return edit(node, draft -> located(api().plan(node), place));
  }

  /** A wrapper is one node with what it wraps, so both get the place. */
  private static Plan.Draft located(Plan plan, Origin origin) {
    Plan.Draft draft = plan.edit().origin(origin);
    if (plan.has(Trait.CUSTOM)
        && plan.kind() instanceof UserKind kind
        && plan.origin() instanceof Origin.InCode maker) {
      kind.madeAt = maker;
    }
    return plan.has(Trait.WRAPPER)
        ? draft.children(List.of(located(plan.children().get(0), origin).build()))
        : draft;
  }

  /** Has paths, listeners and counts take a decorator as part of its child. */
  public static Node asWrapper(Node decorator) {
    String name = api().plan(decorator).children().get(0).name();
    return edit(decorator, draft -> draft.name(name).with(Trait.WRAPPER));
  }

  /** Makes a decorator one that only gives its child's status, and keeps its ports to be shown. */
  public static Node asSubTree(Node decorator) {
    return edit(decorator, draft -> draft.kind(Chain.SUBTREE));
  }

  /** Gives the node through which a file's tree, with these ports, is part of another tree. */
  public static Node fromFile(String name, Node root, List<PortUse> ports, FromFile file) {
    return api()
        .node(
            Chain.SUBTREE
                .draft(List.of(api().plan(root)))
                .name(name)
                .ports(ports)
                .code(file)
                .build());
  }

  /** Gives the node as a guard takes it, unless it may be RUNNING. */
  public static Optional<ConditionNode> asCondition(Node node) {
    Plan plan = api().plan(node);
    return isInstant(plan) ? Optional.of(api().condition(plan)) : Optional.empty();
  }

  /** A wrapper does not say whether it is instant, and so neither do the nodes above it. */
  private static boolean isInstant(Plan plan) {
    boolean asItsChildren = plan.has(Trait.WRAPPER) || plan.has(Trait.INSTANT_IF_CHILDREN_ARE);
    return plan.has(Trait.INSTANT)
        || (asItsChildren && plan.children().stream().allMatch(Loaders::isInstant));
  }

  /** Says that a parent's variable is a child's index, so that it follows that child in an edit. */
  public static LongVariable asPlace(LongVariable variable) {
    Schema.markAsPlace(variable);
    return variable;
  }

  /** Makes a key of a type that is known only at run time. */
  public static Key<Object> key(String name, Type type, boolean local) {
    return api().key(KeySpec.of(name, type, local));
  }

  /**
   * Makes a key that keeps its value in a cell of its own. From outside the tree, a key of any type
   * with the same name reaches that cell, and so does the given key inside it.
   */
  public static Key<Object> storedKey(Key<?> key, Storage<Object> storage) {
    KeySpec<?> spec = api().spec(key);
    return api()
        .key(
            new KeySpec<>(spec.name(), spec.type(), spec.id(), storage, spec.view(), Object.class));
  }

  /** Gives the storage that the engine would give this key, for another storage to build on. */
  @SuppressWarnings("unchecked") // The cell is made for the key's type.
  public static <T> Storage<T> plainStorage(Key<T> key) {
    return (memory, changed) ->
        (Cell<T>) KeySlot.plainCell(api().spec(key), changed, (Schema.Slots) memory);
  }

  /** Gives the cell of a key whose name is learnt only at the tick, unknown to the wiring check. */
  public static Cell<Object> cell(Frame frame, Key<Object> key) {
    return Keys.cell((Run) frame, api().spec(key));
  }

  /** Gives the same entry as the key, which the ports wired to it see through an adapter. */
  @SuppressWarnings("unchecked") // The key's own view gives a cell of its type.
  public static <S, T> Key<T> view(Key<S> key, Type type, Function<Cell<S>, Cell<T>> adapter) {
    KeySpec<S> spec = api().spec(key);
    return api()
        .key(
            new KeySpec<T>(
                spec.name(),
                spec.type(),
                spec.id(),
                spec.storage(),
                cell -> adapter.apply((Cell<S>) spec.viewOf(cell)),
                type));
  }
}
