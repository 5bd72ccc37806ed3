package dev.espalier.xml.board;

import dev.espalier.internal.nodes.Loaders;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Words;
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
  /** What all the scopes of a tree share. */
  private static final class Board {
    final Literals literals;
    final List<BoardEntry> entries = new ArrayList<>();

    Board(Literals literals) {
      this.literals = literals;
    }
  }

  private final Board board;
  private final @Nullable Scope parent;
  private final boolean autoremap;
  private final Map<String, BoardEntry> own = new HashMap<>();
  private final Map<String, String> remapped = new HashMap<>();

  private final Set<String> unusedRemappings = new TreeSet<>();
  private boolean namedLate;

  private Scope(Board board, @Nullable Scope parent, boolean autoremap) {
    this.board = board;
    this.parent = parent;
    this.autoremap = autoremap;
  }

  public static Scope root(Literals literals) {
    return new Scope(new Board(literals), null, false);
  }

  public Scope call(boolean remapsAll) {
    return new Scope(board, this, remapsAll);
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
    var entry = new BoardEntry(name, parent != null, board.literals, place);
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

  /** Warns of this scope's likely slips, once all its nodes have been built. */
  public void pointOutSlips(Problems problems) {
    if (own.isEmpty() || own.size() + remapped.size() > Slips.MOST_KEYS) {
      return;
    }
    List<String> spare = new ArrayList<>(unusedRemappings);
    own.values().stream()
        .filter(entry -> !entry.isRead())
        .forEach(entry -> spare.add(entry.key().name()));
    new Slips(own.values(), spare, name -> parent != null && parent.knows(name)).report(problems);
  }

  private boolean knows(String name) {
    return own.containsKey(name) || remapped.containsKey(name);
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
}
