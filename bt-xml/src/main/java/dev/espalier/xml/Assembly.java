package dev.espalier.xml;

import static dev.espalier.Status.SKIPPED;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Problem;
import dev.espalier.Status;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.spi.Loaders;
import dev.espalier.xml.NodeKind.AfterChild;
import dev.espalier.xml.NodeKind.Arity;
import dev.espalier.xml.board.Entry;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.board.Use.Hold;
import dev.espalier.xml.document.Expansion;
import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.TreeSource;
import dev.espalier.xml.document.Usage;
import dev.espalier.xml.document.Usage.Form;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.syntax.Heap;
import dev.espalier.xml.syntax.Located;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds one tree: puts its subtrees in place, makes its nodes, and runs the wiring check. */
final class Assembly {
  /** The outcome. There is a definition unless there are errors. */
  record Result(
      @Nullable TreeDefinition definition,
      List<Problem> wiring,
      List<TreeCheck.Input> inputs,
      List<TreeCheck.Input> unwritten) {
    static final Result REFUSED = new Result(null, List.of(), List.of(), List.of());
  }

  private final Library library;
  private final NodeRegistry registry;
  private final Problems problems;
  private final Expansion expansion;
  private final Site.Context context;
  private final Set<Position> missing = new HashSet<>();
  private final List<Key<?>> literalsOfCalls = new ArrayList<>();

  private Assembly(Library library, NodeRegistry registry, Expansion expansion, Problems problems) {
    this.library = library;
    this.registry = registry;
    this.problems = problems;
    this.expansion = expansion;
    this.context = new Site.Context(registry, problems, new HashMap<>());
  }

  static Result build(
      TreeSource tree,
      Library library,
      NodeRegistry registry,
      Expansion expansion,
      Problems problems) {
    if (!expansion.fits(tree)) {
      return Result.REFUSED;
    }
    try {
      return new Assembly(library, registry, expansion, problems).build(tree);
    } catch (OutOfMemoryError e) {
      // What a node holds depends on users' factories and converters, so it cannot be known ahead.
      // All that was built is out of reach by now.
      problems.error(tree.place(), "tree " + Words.quote(tree.id()) + " is " + Heap.complaint());
      return Result.REFUSED;
    }
  }

  private Result build(TreeSource tree) {
    List<Entry> entries = new ArrayList<>();
    Node root = root(tree, entries);
    try {
      // Even a tree with mistakes is checked, with stand-ins, for the errors that this adds.
      List<Problem> own = Reports.of(problems);
      TreeDefinition definition = TreeDefinition.lenient(root, literalsOfCalls, own);
      if (problems.hasErrors()) {
        return refused(List.of(), entries);
      }
      List<Problem> all = definition.warnings();
      Set<Key<?>> required = Set.copyOf(definition.requiredInputs());
      Set<Key<?>> optional = Set.copyOf(definition.optionalInputs());
      Predicate<Entry> isRequired = entry -> required.contains(entry.key());
      return new Result(
          definition,
          all.subList(own.size(), all.size()),
          inputs(entries, isRequired.or(entry -> optional.contains(entry.key())), isRequired),
          inputs(entries, isRequired.or(Assembly::isUnwritten), isRequired));
    } catch (WiringException e) {
      return refused(Reports.errors(e.problems()), entries);
    }
  }

  private static Result refused(List<Problem> wiring, List<Entry> entries) {
    return new Result(null, wiring, List.of(), inputs(entries, Assembly::isUnwritten, any -> true));
  }

  private static boolean isUnwritten(Entry entry) {
    return !entry.isChanged() && !entry.key().isLocal();
  }

  /** Names and sources are let go here, since the wiring check is what needs most memory. */
  private Node root(TreeSource tree, List<Entry> entries) {
    Scope scope = Scope.root(registry.literals());
    Node root = node(tree.root(), scope, Set.of(SKIPPED));
    scope.pointOutSlips(problems);
    entries.addAll(scope.settle(problems));
    context.scripts().clear();
    return root;
  }

  private static List<TreeCheck.Input> inputs(
      List<Entry> entries, Predicate<Entry> wanted, Predicate<Entry> required) {
    return entries.stream()
        .filter(wanted)
        .map(
            entry ->
                new TreeCheck.Input(
                    entry.key().name(),
                    entry.inputType(),
                    required.test(entry),
                    Reports.place(entry.firstUse())))
        .toList();
  }

  private Node node(Usage usage, Scope scope, Set<Status> outlasted) {
    TreeSource called = usage.isCall() ? library.trees().get(usage.id()) : null;
    NodeKind kind = usage.form() == Form.NODE ? registry.kind(usage.id()) : null;
    if (called != null && !expansion.isCyclic(usage)) {
      Call call = Call.open(usage, scope, library.subtreeModels().get(usage.id()), problems);
      call.literals().values().forEach(entry -> literalsOfCalls.add(entry.key()));
      Node root = node(called.root(), call.scope(), AfterChild.PASSES_SKIP.outlasted(outlasted));
      if (usage.form() == Form.SUBTREE) {
        call.scope().pointOutSlips(problems);
      }
      var site = new Site(context, usage, scope, List.of(root), outlasted);
      return finish(site, call.close(site));
    }
    Set<Status> below = (kind == null ? AfterChild.RESETS : kind.afterChild()).outlasted(outlasted);
    NodeModel model = kind == null ? null : kind.model();
    if (model != null && !usage.children().isEmpty()) {
      WrittenKeys.noteOutputs(usage, model, scope);
    }
    List<Node> children = new ArrayList<>(usage.children().size());
    for (Usage child : usage.children()) {
      children.add(node(child, scope, below));
    }
    var site = new Site(context, usage, scope, List.copyOf(children), outlasted);
    if (usage.isCall() && called == null) {
      reportMissingTree(usage);
    }
    Node node = finish(site, make(site, kind));
    if (site.hasFailed() || (kind == null && registry.stubs() == null)) {
      WrittenKeys.noteMistake(usage, model, scope);
    }
    return node;
  }

  private void reportMissingTree(Usage call) {
    if (registry.stubs() == null
        && library.isWhole()
        && !problems.isFull()
        && missing.add(Position.of(call))) {
      String hint = Words.suggestion(call.id(), library.trees().keySet());
      String fix = hint.isEmpty() ? "; include its file, or load the whole folder" : hint;
      problems.error(call, "unknown tree " + Words.quote(call.id()) + fix);
    }
  }

  /** Runs the user's code too, so that what it throws is one more problem with a line. */
  private Node make(Site site, @Nullable NodeKind kind) {
    try {
      Function<XmlElement, ? extends Node> stubs = registry.stubs();
      if (kind != null) {
        return known(site, kind, stubs == null ? StandIns.SUCCEEDING : stubs);
      }
      if (stubs != null) {
        return StandIns.forUnknown(site, library.nodeModels().get(site.usage.id()), stubs);
      }
    } catch (RuntimeException e) {
      if (!site.hasFailed() && (kind == null || kind.arity().allows(site.children.size()))) {
        String cause = e instanceof IllegalArgumentException ? e.getMessage() : e.toString();
        site.error(site.usage, Words.tag(site.usage.id()) + " cannot be built: " + cause);
      }
    }
    return StandIns.forMistake(site);
  }

  private static Node known(Site site, NodeKind kind, Function<XmlElement, ? extends Node> stubs) {
    NodeModel model = kind.model();
    Hold hold = kind.source() == NodeKind.Source.MODEL_FILE ? Hold.DECLARED : Hold.FIRM;
    var element = new XmlElement(site, model == null ? Map.of() : Models.wire(site, model, hold));
    Node node;
    if (model != null && site.hasFailed()) {
      node = StandIns.forMistake(site);
    } else if (kind.factory() != null) {
      node = Objects.requireNonNull(kind.factory().apply(element), "its factory gave null");
    } else {
      node = StandIns.declaring(stubs.apply(element), element, Objects.requireNonNull(model), hold);
    }
    boolean byHand = kind.source() == NodeKind.Source.BY_HAND;
    if (byHand && !element.childrenTaken() && !site.children.isEmpty()) {
      site.error(site.usage, Arity.NONE.complaint(kind.id(), site.children.size()));
    }
    site.reportUnknownPorts(!byHand);
    return site.hasFailed() ? StandIns.forMistake(site) : node;
  }

  private static Node finish(Site site, Node node) {
    Node placed = locate(node.named(site.usage.name()), site.usage);
    Node guarded = Scripts.withConditions(site, placed);
    return guarded.equals(placed) ? placed : locate(guarded, site.usage);
  }

  private static Node locate(Node node, Located place) {
    return Loaders.locate(node, place.file(), place.line(), place.column());
  }
}
