package dev.espalier.xml.tags;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.board.Content;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.nodes.Code;
import dev.espalier.xml.nodes.Conditions;
import dev.espalier.xml.script.Clashes;
import dev.espalier.xml.script.Script;
import dev.espalier.xml.syntax.Attribute;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Parses an element's scripts, resolves their names, and declares those keys on its node. */
public final class ScriptPorts {
  /** When a script runs, which decides what the wiring check may count on. */
  enum Timing {
    /** As the node starts, and always. */
    FIRST,
    /** After the node has succeeded. */
    ON_SUCCESS,
    /** After the node, or never. */
    MAYBE_AFTER
  }

  private static final List<String> MEANINGFUL =
      Stream.concat(Conditions.ALL.stream(), Stream.of("_autoremap")).toList();

  private ScriptPorts() {}

  /** The script of a port, which may also name a key that holds it. */
  static Code ofPort(NodeDraft draft, String port, CustomNode node, boolean test) {
    Attribute given = draft.required(port);
    if (given == null) {
      return new Code.Fixed(Script.broken("", port + " is missing"), List.of(), test);
    }
    if (PortText.key(port, given.value()) == null) {
      return of(draft, given, node, test, Timing.FIRST);
    }
    Input<String> source = draft.input(port, String.class, null);
    node.reads(port, source);
    return new Code.Late(source, draft.lateNames(), draft.context.registry().constants(), test);
  }

  /** Puts a node's pre- and post-conditions around it, if it has any. */
  public static Node withConditions(NodeDraft draft, Node node) {
    List<Attribute> given = conditions(draft);
    if (given.isEmpty()) {
      return node;
    }
    CustomNode wrapper = CustomNode.decorator("conditions", node);
    Map<String, Code> scripts = new LinkedHashMap<>();
    for (Attribute script : given) {
      boolean before = Conditions.BEFORE.contains(script.name());
      boolean onSuccess = script.name().equals("_onSuccess") || script.name().equals("_post");
      Timing timing = before ? Timing.FIRST : onSuccess ? Timing.ON_SUCCESS : Timing.MAYBE_AFTER;
      scripts.put(script.name(), of(draft, script, wrapper, before, timing));
    }
    boolean guards = Conditions.BEFORE.stream().anyMatch(scripts::containsKey);
    boolean asksOnce = guards && draft.afterwards == TagDefinition.AfterChild.LEAVES_FINISHED;
    Node around =
        wrapper
            .flowsLike(guards ? "guarded" : "finallyDo")
            .build(setup -> Conditions.bind(setup, scripts, asksOnce));
    return Loaders.asWrapper(draft.keptOverSkip(draft.keptOverResults(draft.asOurs(around))));
  }

  private static List<Attribute> conditions(NodeDraft draft) {
    List<Attribute> found = new ArrayList<>(0);
    for (Attribute given : draft.usage.attributes()) {
      if (Conditions.ALL.contains(given.name())) {
        found.add(given);
      } else if (given.name().startsWith("_")
          && !MEANINGFUL.contains(given.name())
          && !given.name().startsWith("__")) {
        reportIfMisspelt(draft, given);
      }
    }
    return found;
  }

  /** Editors add their own _attributes, so only a misspelt condition is an error. */
  private static void reportIfMisspelt(NodeDraft draft, Attribute given) {
    String name = given.name();
    String meant = Words.nearest(name, MEANINGFUL).orElse(null);
    if (meant == null) {
      return;
    }
    String hint = Words.suggestion(name, MEANINGFUL);
    // Short words are near each other by chance, as _pose is to _post.
    boolean surely =
        name.equalsIgnoreCase(meant)
            || (name.length() > "_post".length() && name.regionMatches(true, 1, meant, 1, 1));
    if (surely) {
      draft.context.problems().error(given, "unknown attribute " + Words.quote(name) + hint);
    } else {
      draft.warning(given, Words.quote(name) + " is ignored" + hint);
    }
  }

  private static Code of(
      NodeDraft draft, Attribute given, CustomNode node, boolean test, Timing timing) {
    Script script = parse(draft, given);
    if (test && script.endsInAssignment()) {
      draft.warning(given, draft.label(given) + " assigns; to compare, write ==");
    }
    node.reads(given.name(), Input.of(given.value()));
    List<Key<Object>> keys = new ArrayList<>();
    List<BoardEntry> entries = new ArrayList<>();
    draft.checkLate(() -> reportClash(draft, given, script, entries, test));
    for (Script.Access access : script.accesses()) {
      BoardEntry entry = draft.entry(access.name(), given);
      keys.add(entry.key());
      entries.add(entry);
      if (access.mustExist() || access.read()) {
        entry.read();
      }
      String port = given.name() + " " + access.name();
      if (access.read() || (access.mustExist() && !entry.isDeclared())) {
        // The wiring check assumes reads come before the node, which may itself write the key.
        if (timing != Timing.FIRST && entry.isChanged()) {
          node.mayRead(port, entry.key());
        } else {
          node.reads(port, entry.key());
        }
      }
      if (access.written()) {
        if (access.read()) {
          entry.update();
        } else {
          entry.change();
        }
        if (access.surely() && timing != Timing.MAYBE_AFTER) {
          node.writes(port + " :=", entry.key());
        } else {
          node.mayWrite(port + " :=", entry.key());
        }
      }
    }
    return new Code.Fixed(script, List.copyOf(keys), test);
  }

  /** A clash is an error only if all that it rests on is sure. */
  private static void reportClash(
      NodeDraft draft, Attribute given, Script script, List<BoardEntry> entries, boolean test) {
    List<Content> known = new ArrayList<>();
    for (BoardEntry entry : entries) {
      known.add(entry.content());
    }
    var clashes = new Clashes(script, known);
    String likely = clashes.first(test);
    for (String doubt : clashes.doubts) {
      draft.warning(given, draft.label(given) + ": " + doubt);
    }
    if (likely != null) {
      List<Content> sure =
          known.stream().map(each -> each.sure() ? each : Content.UNKNOWN).toList();
      String certain = new Clashes(script, sure).first(test);
      if (certain != null) {
        draft.error(given, draft.label(given) + ": " + certain);
      } else {
        draft.warning(
            given, draft.label(given) + ": " + likely + "; the tree will stop if it gets here");
      }
    }
  }

  private static Script parse(NodeDraft draft, Attribute given) {
    Vocabulary registry = draft.context.registry();
    try {
      return draft
          .context
          .scripts()
          .computeIfAbsent(given.value(), source -> Script.parse(source, registry.constants()));
    } catch (BadValue e) {
      if (registry.stubs() != null && parses(given.value().replace('"', '\''))) {
        // Some vendors' forks take double quotes. A dry run may look at such a file all the same.
        String message = ": " + e.getMessage() + "; the tree will stop if it gets here";
        draft.warning(given, draft.label(given) + message);
      } else {
        draft.refuse(given, e);
      }
      return Script.broken(given.value(), String.valueOf(e.getMessage()));
    }
  }

  private static boolean parses(String source) {
    try {
      Script.parse(source, Map.of());
      return true;
    } catch (BadValue e) {
      return false;
    }
  }
}
