package dev.espalier.xml.load;

import static dev.espalier.xml.literal.Words.quote;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.UnknownValue;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.Setup;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.document.Usage;
import dev.espalier.xml.document.Usage.Form;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.NodeDraft;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scope that a {@code <SubTree>} opens: its remappings, and the entries of its literals. */
record SubtreeCall(Scope scope, Map<String, BoardEntry> literals) {
  static SubtreeCall open(
      Usage call, Scope caller, @Nullable Declaration model, Problems problems) {
    if (call.form() == Form.SHARED_SUBTREE) {
      return new SubtreeCall(caller, Map.of());
    }
    boolean autoremap = autoremaps(call, problems);
    var opened = new SubtreeCall(caller.call(call.name(), autoremap), new LinkedHashMap<>());
    for (Attribute given : call.attributes()) {
      if (Names.isPort(given.name())) {
        opened.pass(call, given);
      }
    }
    for (Declaration.Port port :
        model == null || autoremap ? List.<Declaration.Port>of() : model.ports()) {
      if (call.attribute(port.name()) != null || !Names.isPort(port.name())) {
        continue;
      }
      if (port.byDefault() != null && !port.byDefault().value().isEmpty()) {
        opened.pass(call, port.byDefault().renamed(port.name()));
      } else if (!call.inVersion3()) {
        problems.error(
            call, "the call to " + quote(call.id()) + " needs the port " + quote(port.name()));
      }
    }
    return opened;
  }

  private static boolean autoremaps(Usage call, Problems problems) {
    Attribute given = call.attribute("_autoremap");
    if (given == null) {
      return false;
    }
    try {
      return Scalars.toBoolean(given.value());
    } catch (BadValue e) {
      problems.error(given, "_autoremap: " + e.getMessage());
      return true;
    }
  }

  private void pass(Usage call, Attribute given) {
    String key = PortText.key(given.name(), given.value());
    if (key != null) {
      scope.remap(given.name(), key);
    } else {
      String label = "the port " + quote(given.name()) + " of the call to " + quote(call.id());
      literals.put(
          given.name(), scope.argument(label, given.withValue(PortText.literal(given.value()))));
    }
  }

  Node close(NodeDraft draft) {
    CustomNode node = CustomNode.decorator("SubTree", draft.child());
    List<BoardEntry> entries = new ArrayList<>();
    draft.checkLate(() -> pointOutBareKeys(draft));
    literals.forEach(
        (port, entry) -> {
          node.reads(port, Input.of(entry.argumentText()));
          if (entry.needsSlot()) {
            node.mayWrite(PortUse.unshown(port), entry.key());
            entries.add(entry);
          }
        });
    Function<Setup, Behavior> behavior =
        setup ->
            new SubTree(
                setup.child(0),
                entries.stream()
                    .filter(entry -> !(setup.cell(entry.key()) instanceof UnknownValue))
                    .map(entry -> Literal.of(entry, setup))
                    .toList());
    return entries.isEmpty()
        ? Loaders.asSubTree(node.build(behavior))
        : draft.keptOverSkip(node.flowsLike("finallyDo").build(behavior));
  }

  /** Version 3 took a call's text for a key's name, and moving a file to version 4 hides that. */
  private void pointOutBareKeys(NodeDraft draft) {
    for (String port : literals.keySet()) {
      Attribute given = draft.usage.attribute(port);
      String name = given == null ? "" : given.value();
      name =
          name.startsWith("${") && name.endsWith("}") ? name.substring(2, name.length() - 1) : name;
      if (given != null && !Scalars.isReal(name) && draft.scope.isWritten(name)) {
        draft.warning(
            given,
            quote(given.value())
                + " is passed as text, but a key has that name; for the key, write "
                + Words.shown(port + "=\"{" + name + "}\""));
      }
    }
  }

  /** An entry of the call's own, and what it starts as. */
  private record Literal(Slot slot, Object value) {
    static Literal of(BoardEntry entry, Setup setup) {
      return new Literal(Slot.of(setup, entry.key()), entry.initial());
    }
  }

  /** Gives its tree's result. Its literals are stored once, and later writes to them persist. */
  private record SubTree(Child root, List<Literal> literals) implements Behavior {
    @Override
    public Status tick(Frame frame, boolean starting) {
      for (int i = 0; starting && i < literals.size(); i++) {
        Literal literal = literals.get(i);
        if (literal.slot.isUntouched(frame)) {
          literal.slot.set(frame, literal.value);
        }
      }
      return root.tick(frame);
    }
  }
}
