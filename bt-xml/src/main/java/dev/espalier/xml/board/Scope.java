package dev.espalier.xml.board;

import static dev.espalier.xml.literal.Words.quote;

import dev.espalier.Key;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Located;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The names of the root tree, or of one call to a subtree. */
public final class Scope {
  /** Comparing names in pairs is quadratic, so scopes larger than this are not checked. */
  private static final int MOST_KEYS = 200;

  private static final Map<String, String> OPERATORS = Map.of("and", "&&", "or", "||", "not", "!");

  /**
   * What all the scopes of a tree share.
   *
   * @param outer if the tree is part of another, the keys that it shares with that, by name
   * @param calls how many scopes have had each name
   */
  private record Board(
      Literals literals,
      List<BoardEntry> entries,
      @Nullable Map<String, Key<?>> outer,
      Map<String, Integer> calls) {}

  private final Board board;
  private final @Nullable Scope parent;
  private final boolean autoremap;

  /** What the keys of this scope are shown with, or null if they are not local. */
  private final @Nullable String owner;

  private final Map<String, BoardEntry> own = new HashMap<>();
  private final Map<String, String> remapped = new HashMap<>();

  private final Set<String> unusedRemappings = new TreeSet<>();
  private boolean namedLate;

  private Scope(Board board, @Nullable Scope parent, @Nullable String owner, boolean autoremap) {
    this.owner = owner;
    this.board = board;
    this.parent = parent;
    this.autoremap = autoremap;
  }

  public static Scope root(Literals literals) {
    return new Scope(
        new Board(literals, new ArrayList<>(), null, new HashMap<>()), null, null, false);
  }

  /** The root scope of a tree that is part of another. Its other entries are its own. */
  public static Scope sharing(String tree, Map<String, Key<?>> outer, Literals literals) {
    return new Scope(
        new Board(literals, new ArrayList<>(), outer, new HashMap<>()), null, tree, false);
  }

  public Scope call(String name, boolean remapsAll) {
    int count = board.calls.merge(name, 1, Integer::sum);
    return new Scope(board, this, count == 1 ? name : name + "[" + count + "]", remapsAll);
  }

  public void remap(String name, String callersName) {
    remapped.put(name, callersName);
    unusedRemappings.add(name);
  }

  /** Gives the scope an entry of its own that starts as a literal. */
  public BoardEntry argument(String call, Attribute literal) {
    BoardEntry entry = create(literal.name(), literal);
    entry.startAs(call, literal);
    return entry;
  }

  /** Finds the entry that a name means here, or makes it in the scope where the search ends. */
  public BoardEntry resolve(String name, Located place) {
    Scope scope = this;
    String key = name;
    for (Scope caller = parent; caller != null && !scope.ends(key); caller = scope.parent) {
      scope.unusedRemappings.remove(key);
      key = key.startsWith("@") ? key : scope.remapped.getOrDefault(key, key);
      scope = caller;
    }
    key = key.startsWith("@") ? key.substring(1) : key;
    if (key.isBlank()) {
      throw new BadValue(Words.quote(name) + " is not the name of a key");
    }
    BoardEntry entry = scope.own.get(key);
    return entry != null ? entry : scope.create(key, place);
  }

  /** Whether a name means a key that a node writes, or that this scope's caller gives it. */
  public boolean isWritten(String name) {
    BoardEntry entry = own.get(name);
    if (entry != null) {
      return entry.isChanged() || entry.isArgument();
    }
    return remapped.containsKey(name) || (parent != null && !ends(name) && parent.isWritten(name));
  }

  /** Whether a name means an entry of this very scope. */
  public boolean holds(String name) {
    return !name.startsWith("@") && (parent == null || ends(name));
  }

  /** Whether a call's literal stands in front of an entry that autoremap would reach. */
  public boolean hidesCallers(String name) {
    return autoremap && !name.startsWith("_") && own.containsKey(name);
  }

  private boolean ends(String name) {
    boolean passedOn =
        name.startsWith("@") || remapped.containsKey(name) || (autoremap && !name.startsWith("_"));
    return own.containsKey(name) || !passedOn;
  }

  private BoardEntry create(String name, Located place) {
    Map<String, Key<?>> outer = board.outer;
    Key<?> shared = parent == null && outer != null ? outer.get(name) : null;
    BoardEntry entry =
        shared != null
            ? BoardEntry.sharing(shared, board.literals, place)
            : new BoardEntry(name, owner, board.literals, place);
    if (namedLate) {
      entry.change();
    }
    own.put(name, entry);
    board.entries.add(entry);
    return entry;
  }

  /** Notes that a node here learns names while the tree runs, and may change any entry in reach. */
  public Names lateNames() {
    for (Scope scope = this; scope != null && !scope.namedLate; scope = scope.parent) {
      scope.namedLate = true;
      scope.own.values().forEach(BoardEntry::change);
    }
    return new Names(this);
  }

  /**
   * Once all its nodes are built, warns of keys that nothing writes and that look like mistakes.
   * Such a key is legal, since the caller may supply it, so the mistake would otherwise show only
   * when the tree gets there.
   */
  public void pointOutSlips(Problems problems) {
    if (own.isEmpty() || own.size() + remapped.size() > MOST_KEYS) {
      return;
    }
    List<String> spare = new ArrayList<>(unusedRemappings);
    own.values().stream()
        .filter(entry -> !entry.isRead())
        .forEach(entry -> spare.add(entry.name()));
    for (BoardEntry entry : own.values()) {
      String name = entry.name();
      String hint = entry.isRead() && !entry.isGiven() ? slipIn(entry, spare) : "";
      if (!hint.isEmpty()) {
        problems.warning(entry.firstUse(), "nothing writes the key " + quote(name) + hint);
      }
    }
  }

  private boolean knows(String name) {
    return own.containsKey(name) || remapped.containsKey(name);
  }

  /** The entries of this very scope. */
  public List<BoardEntry> entries() {
    return List.copyOf(own.values());
  }

  /** Settles every entry of the tree. */
  public List<BoardEntry> settle(Problems problems) {
    board.entries.forEach(entry -> entry.settle(problems));
    return List.copyOf(board.entries);
  }

  /** Finds slots while the tree runs. Instances on many threads share it, hence the lock. */
  public record Names(Scope scope) {
    public Slot slot(Frame frame, String name) {
      BoardEntry entry;
      synchronized (scope.board) {
        entry = scope.resolve(name, Position.of(""));
      }
      Cell<Object> cell = Loaders.cell(frame, entry.key());
      return cell instanceof Slot slot ? slot : new LooseSlot(name, cell);
    }

    public boolean holds(String name) {
      synchronized (scope.board) {
        return scope.holds(name);
      }
    }
  }

  /** An entry that the file never names, made for a name that a node computes at run time. */
  record LooseSlot(String name, Cell<Object> cell) implements Slot {
    @Override
    public boolean isSet(Frame frame) {
      return cell.isSet(frame);
    }

    @Override
    public long version(Frame frame) {
      return isSet(frame) ? 1 : 0;
    }

    @Override
    public boolean exists(Frame frame) {
      return isSet(frame);
    }

    @Override
    public boolean isUntouched(Frame frame) {
      return !isSet(frame);
    }

    @Override
    public Object get(Frame frame) {
      return cell.get(frame);
    }

    @Override
    public void set(Frame frame, Object value) {
      cell.set(frame, value);
    }

    @Override
    public void assign(Frame frame, Value value) {
      value.convertTo(kind(frame), name);
      value.writeTo(this, frame);
    }

    @Override
    public void unset(Frame frame) {
      cell.unset(frame);
    }
  }

  /** Suggests a fix, or nothing. The spare names are given a value here and never read. */
  private String slipIn(BoardEntry unwritten, List<String> spare) {
    String name = unwritten.name();
    if (OPERATORS.containsKey(name) && !unwritten.isDeclared()) {
      return "; for the operator, write " + OPERATORS.get(name);
    }
    if (name.contains("{") || name.contains("}")) {
      return "; a port takes one key or one literal, so join text in a <Script> first";
    }
    if (parent != null && parent.knows(name)) {
      String remapping = Words.shown(name + "=\"{" + name + "}\"");
      return " in this subtree; for the caller's, add " + remapping + " to the <SubTree>";
    }
    for (BoardEntry entry : own.values()) {
      PortType type = entry.enumWith(name);
      if (type != null) {
        return "; for the constant, register withEnum(" + Words.type(type) + ".class)";
      }
    }
    // Short names are all near each other, and a wrong guess here would blame a sound tree.
    String bare = name.strip();
    return Words.suggestion(
        name, spare.stream().filter(other -> other.regionMatches(true, 0, bare, 0, 1)).toList());
  }
}
