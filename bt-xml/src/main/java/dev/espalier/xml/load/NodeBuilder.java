package dev.espalier.xml.load;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.document.Expansion;
import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.Library.TreeSource;
import dev.espalier.xml.document.Usage;
import dev.espalier.xml.document.Usage.Form;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.NodeDraft;
import dev.espalier.xml.tags.ScriptPorts;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.TagDefinition.AfterChild;
import dev.espalier.xml.tags.TagDefinition.Arity;
import dev.espalier.xml.tags.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds one tree: puts its subtrees in place, and makes its nodes. */
final class NodeBuilder {
  private final Library library;
  private final Vocabulary registry;
  private final Problems problems;
  private final Expansion expansion;
  private final NodeDraft.Context context;
  private final Set<Position> missing = new HashSet<>();
  final List<Key<?>> literalsOfCalls = new ArrayList<>();
  final List<BoardEntry> entries = new ArrayList<>();

  /** All calls of a subtree share its origins. */
  private final IdentityHashMap<Usage, Origin.InFile> origins = new IdentityHashMap<>();

  private String outermost = "";

  NodeBuilder(Library library, Vocabulary registry, Expansion expansion, Problems problems) {
    this.library = library;
    this.registry = registry;
    this.problems = problems;
    this.expansion = expansion;
    this.context =
        new NodeDraft.Context(
            registry, library.nodeModels(), problems, new HashMap<>(), new ArrayList<>());
  }

  /** Scopes and parsed scripts are dropped on return, to leave memory for the wiring check. */
  Node root(TreeSource tree) {
    return root(tree, Scope.root(registry.literals()));
  }

  Node root(TreeSource tree, Scope scope) {
    outermost = tree.id();
    Node root = node(tree.root(), scope, AfterChild.KEEPS_SKIPPED);
    scope.pointOutSlips(problems);
    entries.addAll(scope.settle(problems));
    context.lateChecks().forEach(Runnable::run);
    context.lateChecks().clear();
    context.scripts().clear();
    origins.clear();
    return root;
  }

  private Node node(Usage usage, Scope scope, AfterChild afterwards) {
    TreeSource called = usage.isCall() ? library.trees().get(usage.id()) : null;
    TagDefinition kind = usage.form() == Form.NODE ? registry.tag(usage.id()) : null;
    if (called != null && !expansion.isCyclic(usage)) {
      SubtreeCall call =
          SubtreeCall.open(usage, scope, library.subtreeModels().get(usage.id()), problems);
      call.literals().values().forEach(entry -> literalsOfCalls.add(entry.key()));
      Node root = node(called.root(), call.scope(), AfterChild.PASSES_SKIP.under(afterwards));
      if (usage.form() == Form.SUBTREE) {
        call.scope().pointOutSlips(problems);
      }
      var draft = new NodeDraft(context, usage, scope, List.of(root), afterwards);
      return finish(draft, draft.asOurs(call.close(draft)));
    }
    AfterChild below = (kind == null ? AfterChild.RESETS : kind.afterChild()).under(afterwards);
    NodeModel model = kind == null ? null : kind.model();
    if (model != null && !usage.children().isEmpty()) {
      StandIns.noteOutputs(usage, model, scope);
    }
    List<Node> children = new ArrayList<>(usage.children().size());
    for (Usage child : usage.children()) {
      children.add(node(child, scope, below));
    }
    var draft = new NodeDraft(context, usage, scope, List.copyOf(children), afterwards);
    if (usage.isCall() && called == null) {
      reportMissingTree(usage);
    }
    Node node = finish(draft, make(draft, kind));
    if (draft.hasFailed() || (kind == null && registry.stubs() == null)) {
      StandIns.noteMistake(usage, model, scope);
    }
    return node;
  }

  private void reportMissingTree(Usage call) {
    if (registry.stubs() == null
        && library.isWhole()
        && !problems.isFull()
        && missing.add(Position.of(call))) {
      String hint = Words.suggestion(call.id(), library.callable());
      String fix = hint.isEmpty() ? "; include its file, or load the whole folder" : hint;
      problems.error(call, "unknown tree " + Words.quote(call.id()) + fix);
    }
  }

  /** Runs the user's code too, so that what it throws is one more problem with a line. */
  private Node make(NodeDraft draft, @Nullable TagDefinition kind) {
    try {
      Function<NodeDraft, Node> stubs = registry.stubs();
      if (kind != null) {
        return known(draft, kind, stubs == null ? StandIns.SUCCEEDING : stubs);
      }
      if (stubs != null) {
        return StandIns.forUnknown(draft, library.nodeModels().get(draft.usage.id()), stubs);
      }
    } catch (RuntimeException e) {
      if (!draft.hasFailed() && (kind == null || kind.arity().allows(draft.children.size()))) {
        String cause = e instanceof IllegalArgumentException ? e.getMessage() : e.toString();
        draft.error(draft.usage, Words.tag(draft.usage.id()) + " cannot be built: " + cause);
      }
    }
    return StandIns.SUCCEEDING.apply(draft);
  }

  private static Node known(NodeDraft draft, TagDefinition kind, Function<NodeDraft, Node> stubs) {
    NodeModel model = kind.model();
    Hold hold = kind.source() == TagDefinition.Source.MODEL_FILE ? Hold.DECLARED : Hold.FIRM;
    if (model != null) {
      draft.ports = DescribedTags.wire(draft, model, hold);
    }
    Node node;
    if (model != null && draft.hasFailed()) {
      node = StandIns.SUCCEEDING.apply(draft);
    } else if (kind.factory() != null) {
      node = Objects.requireNonNull(kind.factory().apply(draft), "its factory gave null");
      node = kind.isOurs() && !draft.children.contains(node) ? draft.asOurs(node) : node;
    } else {
      node = StandIns.declaring(stubs.apply(draft), draft, Objects.requireNonNull(model), hold);
    }
    boolean byHand = kind.source() == TagDefinition.Source.BY_HAND;
    if (byHand && !draft.childrenTaken && !draft.children.isEmpty()) {
      draft.error(draft.usage, Arity.NONE.complaint(kind.id(), draft.children.size()));
    }
    draft.reportUnknownPorts(!byHand);
    return draft.hasFailed() ? StandIns.SUCCEEDING.apply(draft) : node;
  }

  private Node finish(NodeDraft draft, Node node) {
    String name = draft.usage.name();
    Node placed =
        locate(Bridge.api().plan(node).name().equals(name) ? node : node.named(name), draft.usage);
    Node guarded = ScriptPorts.withConditions(draft, placed);
    return guarded.equals(placed) ? placed : locate(guarded, draft.usage);
  }

  private Node locate(Node node, Usage usage) {
    return Loaders.locate(node, origins.computeIfAbsent(usage, this::originOf));
  }

  private Origin.InFile originOf(Usage usage) {
    List<String> attributes = new ArrayList<>();
    usage.attributes().forEach(given -> attributes.addAll(List.of(given.name(), given.value())));
    var element = new Origin.Element(outermost, usage.id(), List.copyOf(attributes));
    return new Origin.InFile(usage.file(), usage.line(), usage.column(), element);
  }
}
