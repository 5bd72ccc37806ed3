package dev.espalier.xml.load;

import static dev.espalier.xml.literal.Words.quote;
import static dev.espalier.xml.literal.Words.tag;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Problem;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.internal.model.Bridge;
import dev.espalier.xml.TreeCheck;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.document.Expansion;
import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.Library.TreeSource;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.document.TreesAsTags;
import dev.espalier.xml.document.Usage;
import dev.espalier.xml.document.Usage.Form;
import dev.espalier.xml.literal.Missing;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.TagDefinition.Arity;
import dev.espalier.xml.tags.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One load or check of a library. It builds trees, and runs the wiring check on them. */
public final class Loader {
  private final Library library;
  private final Vocabulary known;
  private final Problems problems = new Problems();
  private final Expansion expansion;
  private final Set<Problem> wiring = new LinkedHashSet<>();
  private final List<TreeCheck.Input> inputs = new ArrayList<>();
  private final List<TreeCheck.Input> unwritten = new ArrayList<>();

  public Loader(Library library, Vocabulary known) {
    this.known = known.withoutNamesakesOf(library.nodeModels().values());
    this.library = TreesAsTags.resolve(library, this.known.tags().keySet());
    this.expansion = new Expansion(this.library, problems);
  }

  /** Builds the tree with this ID, or else the main one, or throws with every error. */
  public TreeDefinition load(@Nullable String treeId) {
    return findToRun(treeId).flatMap(this::build).orElseThrow(this::refusal);
  }

  /** Builds the same tree as a node for another tree, with which it shares these keys. */
  public Node subtree(@Nullable String treeId, List<Key<?>> shared) {
    var seam = new Seam(shared, problems);
    TreeSource tree = findToRun(treeId).filter(expansion::fits).orElseThrow(this::refusal);
    var builder = new NodeBuilder(library, known, expansion, problems);
    Scope scope = Scope.sharing(tree.id(), seam.keys, known.literals());
    Node node = seam.close(tree, builder.root(tree, scope), scope, builder.literalsOfCalls);
    // It is checked alone too, so that the file's mistakes come from here, and all at once.
    if (define(node, List.of(), List.of()) == null || problems.hasErrors()) {
      throw refusal();
    }
    return node;
  }

  private WiringException refusal() {
    return new WiringException(Problems.errorsIn(all(Problems.Found::message)));
  }

  /** Checks the tree with this ID, or else all trees. The caller may reword the messages. */
  public TreeCheck check(@Nullable String treeId, Function<Problems.Found, String> wording) {
    problems.addAll(library.problems());
    checkTags(library.trees().values(), false);
    if (treeId != null) {
      find(treeId).ifPresent(this::build);
    } else {
      if (library.main() != null) {
        find(null);
      }
      Expansion.outermost(library).forEach(this::build);
    }
    return new TreeCheck(all(wording), inputs(), unwritten.stream().distinct().toList());
  }

  public List<TreeCheck.Input> inputs() {
    return inputs.stream().distinct().toList();
  }

  /** The loader's own findings, and then the wiring check's. */
  private List<Problem> all(Function<Problems.Found, String> wording) {
    return Stream.concat(problems.sorted(wording).stream(), wiring.stream()).toList();
  }

  private Optional<TreeDefinition> build(TreeSource tree) {
    if (!expansion.fits(tree)) {
      return Optional.empty();
    }
    var builder = new NodeBuilder(library, known, expansion, problems);
    Node root = builder.root(tree);
    // Even a tree with mistakes is checked, with stand-ins, for the errors that this adds.
    List<Problem> own = problems.sorted(Problems.Found::message);
    TreeDefinition definition = define(root, builder.literalsOfCalls, own);
    if (definition != null && !problems.hasErrors()) {
      wiring.addAll(definition.warnings().subList(own.size(), definition.warnings().size()));
      noteInputs(definition, builder.entries);
      return Optional.of(definition);
    }
    builder.entries.stream()
        .filter(Loader::isUnwritten)
        .forEach(entry -> unwritten.add(input(entry, true)));
    return Optional.empty();
  }

  /** Runs the wiring check, and keeps its errors. */
  private @Nullable TreeDefinition define(Node root, List<Key<?>> given, List<Problem> warnings) {
    try {
      return Bridge.api().defineLeniently(root, given, warnings);
    } catch (WiringException e) {
      wiring.addAll(Problems.errorsIn(e.problems()));
      return null;
    }
  }

  private void noteInputs(TreeDefinition definition, List<BoardEntry> entries) {
    Set<Key<?>> required = Set.copyOf(definition.requiredInputs());
    Set<Key<?>> optional = Set.copyOf(definition.optionalInputs());
    for (BoardEntry entry : entries) {
      boolean needed = required.contains(entry.key());
      if (needed || optional.contains(entry.key())) {
        inputs.add(input(entry, needed));
      }
      if (needed || isUnwritten(entry)) {
        unwritten.add(input(entry, needed));
      }
    }
  }

  private static TreeCheck.Input input(BoardEntry entry, boolean required) {
    return new TreeCheck.Input(
        entry.key().name(), entry.inputType(), required, entry.firstUse().text());
  }

  private static boolean isUnwritten(BoardEntry entry) {
    return !entry.isChanged() && !entry.key().isLocal();
  }

  private Optional<TreeSource> find(@Nullable String treeId) {
    Attribute id = treeId == null ? library.main() : new Attribute("ID", treeId, library.place());
    TreeSource tree = id == null ? null : library.trees().get(id.value());
    if (tree == null && library.isWhole()) {
      Set<String> ids = library.trees().keySet();
      if (ids.isEmpty()) {
        problems.error(library.place(), "there is no <BehaviorTree> here");
      } else if (id == null) {
        problems.error(
            library.place(),
            "there are several trees; name one, or give <root> a main_tree_to_execute: "
                + Words.list(ids));
      } else {
        String hint = Words.suggestion(id.value(), ids);
        String fix = hint.isEmpty() ? "; the trees are " + Words.list(ids) : hint;
        problems.error(id, "unknown tree " + Words.quote(id.value()) + fix);
      }
    }
    return Optional.ofNullable(tree);
  }

  /**
   * Finds a tree, and checks the tags of all trees. A dry run checks only those that it uses, and
   * goes on without an include that it cannot find.
   */
  private Optional<TreeSource> findToRun(@Nullable String treeId) {
    Optional<TreeSource> tree = find(treeId);
    boolean dryRun = known.stubs() != null && tree.isPresent();
    for (Problems.Found found : library.problems().found()) {
      if (!found.isError() || (dryRun && found.missing() instanceof Missing.Include)) {
        problems.warning(found.place(), found.message());
      } else {
        problems.error(found.place(), found.message(), found.missing());
      }
    }
    checkTags(
        dryRun ? Expansion.reach(library, tree.get(), new HashSet<>()) : library.trees().values(),
        true);
    return tree;
  }

  /** Checks node types and child counts. */
  private void checkTags(Collection<TreeSource> trees, boolean toRun) {
    for (TreeSource tree : trees) {
      problems.addAll(tree.problems());
      TagDefinition same = known.tag(tree.id());
      if (same != null && !same.givesWay() && !tree.root().inVersion3()) {
        problems.error(
            tree.place(), "the tree " + quote(tree.id()) + " has the ID of a node type; rename it");
      }
      checkTag(tree.root(), toRun);
    }
  }

  private void checkTag(Usage usage, boolean toRun) {
    if (problems.isFull()) {
      return;
    }
    TagDefinition kind = usage.form() == Form.NODE ? known.tag(usage.id()) : null;
    if (usage.isCall()) {
      checkCount(usage, "SubTree", Arity.NONE);
    } else if (kind != null) {
      checkCount(usage, usage.id(), kind.arity());
      if (toRun && kind.factory() == null && known.stubs() == null) {
        problems.error(
            usage,
            tag(usage.id()) + " is known only by its model; register it, or use stubbingUnknown()");
      }
    } else if (usage.form() == Form.NODE) {
      reportUnknown(usage);
    }
    for (Usage child : usage.children()) {
      checkTag(child, toRun);
    }
  }

  private void checkCount(Usage usage, String id, Arity arity) {
    if (!arity.allows(usage.children().size())) {
      problems.error(usage, arity.complaint(id, usage.children().size()));
    }
  }

  private void reportUnknown(Usage usage) {
    String id = usage.id();
    Optional<String> fault = Names.faultOfId(id);
    if (fault.isPresent()) {
      problems.error(usage, fault.get());
    } else if (library.trees().containsKey(id)
        && !usage.inVersion3()
        && !library.nodeModels().containsKey(id)) {
      problems.error(
          usage, quote(id) + " is a tree; write <SubTree ID=\"" + Words.shown(id) + "\"/>");
    } else if (known.stubs() == null) {
      String hint = Words.suggestion(id, known.tags().keySet());
      problems.error(
          usage,
          "unknown node " + tag(id) + (hint.isEmpty() ? "; register it" : hint),
          new Missing.NodeType(id, !hint.isEmpty()));
    } else if (known.tag(Names.idOf(id)) != null) {
      problems.warning(
          usage, tag(id) + " is stubbed" + Words.suggestion(id, known.tags().keySet()));
    }
  }
}
