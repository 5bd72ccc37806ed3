package dev.espalier.xml.load;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.FromFile;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.document.Library.TreeSource;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Problems;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where a file's tree joins the tree around it: the keys that they share. */
final class Seam {
  final Map<String, Key<?>> keys = new LinkedHashMap<>();
  private final Problems problems;
  private final Set<Object> used = new HashSet<>();
  private final Set<Object> read = new HashSet<>();
  private final Set<Object> written = new HashSet<>();

  Seam(List<Key<?>> shared, Problems problems) {
    this.problems = problems;
    for (Key<?> key : shared) {
      Key<?> other = keys.put(key.name(), key);
      if (other != null && !(other.equals(key) && other.type().equals(key.type()))) {
        throw new IllegalArgumentException(
            "two of the keys to share are named %s, and a file knows a key only by its name. Share one of them."
                .formatted(Words.quote(key.name())));
      }
    }
  }

  /** Reports each entry that would have been an input, and that nothing can now give a value. */
  private void checkInputs(Scope scope) {
    for (BoardEntry entry : scope.entries()) {
      if (!entry.isGiven()) {
        String name = entry.name();
        String hint = Words.suggestion(name, keys.keySet());
        String fix = hint.isEmpty() ? "; give subtree(...) a key of that name" : hint;
        String message =
            "nothing writes the key " + Words.quote(name) + ", and it is not shared" + fix;
        if (isNeeded(entry.key())) {
          problems.error(entry.firstUse(), message);
        } else {
          problems.warning(entry.firstUse(), message);
        }
      }
    }
  }

  /**
   * Puts a node above the tree whose ports are the shared keys. Through those, the outer tree's
   * check sees the keys' types, and which of them must be set before the file's tree starts.
   */
  Node close(TreeSource tree, Node root, Scope scope, List<Key<?>> literalsOfCalls) {
    survey(Bridge.api().plan(root));
    checkInputs(scope);
    List<PortUse> ports = new ArrayList<>();
    for (Key<?> key : keys.values()) {
      if (used.contains(spec(key).id())) {
        Mode mode = isNeeded(key) ? Mode.READ : Mode.READ_OPTIONAL;
        ports.add(new PortUse(key.name(), mode, spec(key), false));
      }
    }
    List<KeySpec<?>> given = literalsOfCalls.stream().<KeySpec<?>>map(Seam::spec).toList();
    var file = new FromFile(given, problems.sorted(Problems.Found::message));
    Position place = tree.place();
    return Loaders.locate(
        Loaders.fromFile(tree.id(), root, ports, file), place.file(), place.line(), place.column());
  }

  /** Sorts the keys of a tree. A definition lists its inputs too, but leaves out local keys. */
  private void survey(Plan plan) {
    for (PortUse port : plan.ports()) {
      KeySpec<?> key = port.source().key();
      if (key != null) {
        used.add(key.id());
        if (port.mode().writes()) {
          written.add(key.id());
        } else if (port.mode() == Mode.READ && port.source().needsKey()) {
          read.add(key.id());
        }
      }
    }
    plan.children().forEach(this::survey);
  }

  private boolean isNeeded(Key<?> key) {
    return read.contains(spec(key).id()) && !written.contains(spec(key).id());
  }

  private static KeySpec<?> spec(Key<?> key) {
    return Bridge.api().spec(key);
  }
}
