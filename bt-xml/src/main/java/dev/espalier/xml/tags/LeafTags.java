package dev.espalier.xml.tags;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.RESETS;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.model.UnknownValue;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.Setup;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.board.Codec;
import dev.espalier.xml.board.Content;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.Value;
import dev.espalier.xml.board.ValueKind;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.Code;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.tags.TagDefinition.Arity;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The built-in tags that take no children. */
final class LeafTags {
  private static final PortType TEXT = PortType.of(String.class);

  private LeafTags() {}

  static List<TagDefinition> all() {
    return List.of(
        leaf("AlwaysSuccess", draft -> Nodes.alwaysSucceed()),
        leaf("AlwaysFailure", draft -> Nodes.alwaysFail()),
        leaf("Sleep", draft -> Nodes.waitFor(draft.input("msec", Duration.class, null))),
        leaf("Script", draft -> script(draft, instant(draft, "action"), false)),
        leaf(
            "ScriptCondition",
            draft -> script(draft, CustomNode.condition(draft.usage.id()), true)),
        leaf(
            "WasEntryUpdated",
            draft -> watching(draft, CustomNode.condition(draft.usage.id()), FAILURE)),
        leaf("SetBlackboard", LeafTags::set),
        leaf("UnsetBlackboard", LeafTags::unset));
  }

  private static TagDefinition leaf(String id, Function<NodeDraft, Node> factory) {
    return TagDefinition.builtIn(id, Arity.NONE, RESETS, factory);
  }

  private static CustomNode instant(NodeDraft draft, String flow) {
    return CustomNode.leaf(draft.usage.id()).instant().flowsLike(flow);
  }

  /**
   * {@code Script}, which succeeds, and {@code ScriptCondition}, which gives its script's truth.
   */
  private static Node script(NodeDraft draft, CustomNode node, boolean test) {
    Code code = ScriptPorts.ofPort(draft, "code", node, test);
    return node.build(
        setup -> {
          Code.Runner script = code.bind(setup);
          return (frame, starting) -> script.run(frame) ? SUCCESS : FAILURE;
        });
  }

  /** A leaf or a decorator that watches the entry that its port names, with or without braces. */
  static Node watching(NodeDraft draft, CustomNode node, Status otherwise) {
    Attribute given = draft.required("entry");
    if (given == null) {
      return Nodes.alwaysFail();
    }
    BoardEntry entry =
        draft.entry(Objects.requireNonNullElse(NodeDraft.keyOf(given, TEXT), given.value()), given);
    entry.countVersions();
    boolean leaf = draft.children.isEmpty();
    return NodeDraft.with(
        Trait.WATCHES_WRITES,
        node.mayRead("entry", entry.key())
            .build(setup -> gate(setup, leaf, entry.key(), otherwise)));
  }

  /** Starts its child, or as a leaf succeeds, only if the entry was written since it last did. */
  private static Behavior gate(Setup setup, boolean leaf, Key<Object> key, Status otherwise) {
    Child child = leaf ? null : setup.child(0);
    Predicate<Frame> wasWritten =
        setup.cell(key) instanceof UnknownValue unknown
            ? frame -> unknown.guess(2) == 0
            : writeWatcher(Slot.of(setup, key), setup.longVariable());
    return (frame, starting) -> {
      if ((child == null || child.status(frame) != Status.RUNNING) && !wasWritten.test(frame)) {
        return otherwise;
      }
      return child == null ? SUCCESS : child.tick(frame);
    };
  }

  private static Predicate<Frame> writeWatcher(Slot entry, LongVariable seen) {
    return frame -> {
      long version = entry.version(frame);
      if (version == 0 || version == seen.get(frame)) {
        return false;
      }
      seen.set(frame, version);
      return true;
    };
  }

  private static Node set(NodeDraft draft) {
    Attribute value = draft.required("value");
    Attribute output = draft.required("output_key");
    if (value == null || output == null) {
      return Nodes.alwaysFail();
    }
    String copied = NodeDraft.keyOf(value, TEXT);
    BoardEntry source = copied == null ? null : draft.entry(copied, value);
    BoardEntry target =
        NodeDraft.keyOf(output, TEXT) == null ? draft.entry(output.value(), output) : null;
    String text = PortText.literal(value.value());
    CustomNode node = instant(draft, source == null ? "action" : "attempt");
    if (source == null) {
      node.reads("value", Input.of(text));
    } else {
      source.wire(draft.use(value, PortType.ANY, false, Hold.LOOSE));
      node.reads("value", source.key());
    }
    if (target != null && source == null) {
      target.assign(draft.label(value), value.withValue(text));
    } else if (target != null && source != null) {
      target.change();
      draft.checkLate(() -> checkCopy(draft, value, source, target));
    }
    Function<Setup, Function<Frame, Slot>> slot = target(draft, target, node);
    return node.build(
        setup ->
            setEntry(
                slot.apply(setup),
                source == null ? null : Slot.of(setup, source.key()),
                target == null || source != null ? text : target.assigned(text),
                setup.variable()));
  }

  private static void checkCopy(
      NodeDraft draft, Attribute value, BoardEntry source, BoardEntry target) {
    Content from = source.content();
    Content to = target.content();
    Codec given = from.codec();
    Codec wanted = to.codec();
    if (wanted == null || to.kind() == ValueKind.NONE) {
      return;
    }
    boolean unrelated =
        given != null
            && from.kind() == ValueKind.OTHER
            && !wanted.raw().isAssignableFrom(given.raw())
            && !given.raw().isAssignableFrom(wanted.raw())
            && (to.kind() != ValueKind.OTHER
                || !(given.raw().isInterface() || wanted.raw().isInterface()));
    String refusal =
        given != null && unrelated
            ? "it is of type " + Words.type(given.type())
            : from.refusalBy(wanted);
    if (refusal != null) {
      String message =
          "%s: %s cannot be copied to %s, of type %s: %s"
              .formatted(
                  draft.label(value),
                  Words.quote(source.name()),
                  Words.quote(target.name()),
                  Words.type(wanted.type()),
                  refusal);
      if (from.sure() && to.sure()) {
        draft.error(value, message);
      } else {
        draft.warning(value, message);
      }
    }
  }

  /** Writes a literal, or copies an entry and fails if that is empty. */
  private static Behavior setEntry(
      Function<Frame, Slot> target,
      @Nullable Slot source,
      Object literal,
      Variable<Value> register) {
    return (frame, starting) -> {
      if (source != null && !source.isSet(frame) && source.exists(frame)) {
        return FAILURE;
      }
      Value value = Value.in(register, frame);
      ValueKind kind =
          (source == null ? value.setObject(literal) : value.load(source, frame)).kind();
      Slot slot = target.apply(frame);
      if (kind == ValueKind.TEXT && slot.kind(frame).isNumber()) {
        slot.assign(frame, value);
      } else {
        slot.write(frame, value);
      }
      return SUCCESS;
    };
  }

  private static Function<Setup, Function<Frame, Slot>> target(
      NodeDraft draft, @Nullable BoardEntry known, CustomNode node) {
    if (known != null) {
      node.writes("output_key", known.key());
      return setup -> {
        Slot slot = Slot.of(setup, known.key());
        return frame -> slot;
      };
    }
    Input<String> name = draft.input("output_key", String.class, null);
    Scope.Names names = draft.lateNames();
    node.reads("output_key", name);
    return setup -> {
      InPort<String> port = setup.input(name);
      return frame -> names.slot(frame, port.get(frame));
    };
  }

  /** It removes only an entry of its own scope, and follows no remapping. */
  private static Node unset(NodeDraft draft) {
    Attribute given = draft.required("key");
    if (given != null && NodeDraft.keyOf(given, TEXT) != null) {
      return unsetByName(draft);
    }
    if (given == null || !draft.scope.holds(given.value())) {
      return instant(draft, "action").build(setup -> (frame, starting) -> SUCCESS);
    }
    if (draft.scope.hidesCallers(given.value())) {
      draft.warning(
          given,
          "once this literal of the call is removed, BehaviorTree.CPP goes on with the caller's "
              + Words.quote(given.value())
              + ", but here the key stays the subtree's own");
    }
    BoardEntry entry = draft.entry(given.value(), given);
    entry.change();
    return Nodes.unsetKey(entry.key());
  }

  private static Node unsetByName(NodeDraft draft) {
    Input<String> name = draft.input("key", String.class, null);
    Scope.Names names = draft.lateNames();
    return instant(draft, "action")
        .reads("key", name)
        .build(
            setup -> {
              InPort<String> port = setup.input(name);
              return (frame, starting) -> {
                if (names.holds(port.get(frame))) {
                  names.slot(frame, port.get(frame)).unset(frame);
                }
                return SUCCESS;
              };
            });
  }
}
