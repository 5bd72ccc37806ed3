package dev.espalier.xml;

import dev.espalier.Problem;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.document.Expansion;
import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.LibraryReader;
import dev.espalier.xml.document.Origin;
import dev.espalier.xml.document.Projects;
import dev.espalier.xml.document.TreeSource;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.load.Reports;
import dev.espalier.xml.load.TagCheck;
import dev.espalier.xml.load.TreeBuilder;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.Vocabulary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The trees of a file and its includes, or of a folder, read once. Reading never throws for what a
 * file holds or lacks: those problems come with the rest, when a tree is loaded or checked. A
 * library is immutable, and safe to share.
 */
public final class TreeLibrary {
  final Library library;

  TreeLibrary(Library library) {
    this.library = library;
  }

  /** {@return the trees of a file, a Groot2 project, or a folder and the folders below it} */
  public static TreeLibrary read(Path path) {
    return new TreeLibrary(
        Files.isDirectory(path)
            ? LibraryReader.readFolder(path)
            : LibraryReader.read(new Origin.File(path)));
  }

  /**
   * Reads a folder whose files need not belong together, and so may use the same tree IDs.
   *
   * @return one library for each file that no other needs, with the files whose trees it calls
   */
  public static List<TreeLibrary> readEach(Path folder) {
    return Projects.in(folder).stream().map(TreeLibrary::new).toList();
  }

  /** {@return the trees of a text, whose includes must lie below the working directory} */
  public static TreeLibrary parse(String xml) {
    return new TreeLibrary(LibraryReader.read(new Origin.Text(xml)));
  }

  /** {@return the trees of the resource that {@link Class#getResource} finds by this name} */
  public static TreeLibrary resource(Class<?> owner, String name) {
    return new TreeLibrary(LibraryReader.read(Origin.Resource.near(owner, name)));
  }

  /** {@return the IDs of all trees, in the order read} */
  public List<String> treeIds() {
    return List.copyOf(library.trees().keySet());
  }

  /** {@return the ID that {@code main_tree_to_execute} gives, or else that of the only tree} */
  public Optional<String> mainTree() {
    return Optional.ofNullable(library.main()).map(Attribute::value);
  }

  /** {@return the paths or resource names of the files that were read, includes too} */
  public List<String> files() {
    return List.copyOf(library.files());
  }

  /**
   * Builds the main tree.
   *
   * @throws WiringException with every error, each at its file, line and column
   */
  public TreeDefinition load(NodeRegistry nodes) {
    return load(library.main(), nodes);
  }

  /**
   * Builds the tree with this ID.
   *
   * @throws WiringException with every error, each at its file, line and column
   */
  public TreeDefinition load(String treeId, NodeRegistry nodes) {
    return load(named(treeId), nodes);
  }

  /** {@return the problems and inputs of every tree; nodes need only be known by their models} */
  public TreeCheck check(NodeRegistry nodes) {
    Problems problems = checkTags(nodes.known, false);
    if (library.main() != null) {
      find(library.main(), problems);
    }
    return check(Expansion.outermost(library), nodes, problems);
  }

  /** {@return the problems and inputs of one tree; nodes need only be known by their models} */
  public TreeCheck check(String treeId, NodeRegistry nodes) {
    Problems problems = checkTags(nodes.known, false);
    return check(find(named(treeId), problems).stream().toList(), nodes, problems);
  }

  private TreeCheck check(List<TreeSource> trees, NodeRegistry nodes, Problems problems) {
    Set<Problem> wiring = new LinkedHashSet<>();
    Set<TreeCheck.Input> inputs = new LinkedHashSet<>();
    Set<TreeCheck.Input> unwritten = new LinkedHashSet<>();
    var expansion = new Expansion(library, problems);
    for (TreeSource tree : trees) {
      TreeBuilder.Result result =
          TreeBuilder.build(tree, library, nodes.known, expansion, problems);
      wiring.addAll(result.wiring());
      inputs.addAll(describe(result.inputs(), result));
      unwritten.addAll(describe(result.unwritten(), result));
    }
    return new TreeCheck(join(problems, wiring), List.copyOf(inputs), List.copyOf(unwritten));
  }

  private TreeDefinition load(@Nullable Attribute id, NodeRegistry nodes) {
    return Objects.requireNonNull(build(id, nodes.known).definition());
  }

  TreeBuilder.Result build(@Nullable Attribute id, Vocabulary nodes) {
    Problems problems = checkTags(nodes, true);
    var expansion = new Expansion(library, problems);
    TreeBuilder.Result result =
        find(id, problems)
            .map(tree -> TreeBuilder.build(tree, library, nodes, expansion, problems))
            .orElse(TreeBuilder.Result.REFUSED);
    if (result.definition() == null) {
      throw new WiringException(Reports.errors(join(problems, result.wiring())));
    }
    return result;
  }

  static List<TreeCheck.Input> describe(List<BoardEntry> entries, TreeBuilder.Result result) {
    return entries.stream()
        .map(
            entry ->
                new TreeCheck.Input(
                    entry.key().name(),
                    entry.inputType(),
                    result.required().test(entry),
                    Reports.place(entry.firstUse())))
        .toList();
  }

  Attribute named(String treeId) {
    return new Attribute("ID", Objects.requireNonNull(treeId, "the ID is null"), library.place());
  }

  private Problems checkTags(Vocabulary nodes, boolean toRun) {
    var problems = new Problems();
    problems.addAll(library.problems());
    new TagCheck(library, nodes, problems, toRun).checkAll();
    return problems;
  }

  private Optional<TreeSource> find(@Nullable Attribute id, Problems problems) {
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

  private static List<Problem> join(Problems own, Collection<Problem> wiring) {
    return Stream.concat(Reports.of(own).stream(), wiring.stream()).toList();
  }
}
