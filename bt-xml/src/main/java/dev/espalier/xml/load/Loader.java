package dev.espalier.xml.load;

import dev.espalier.Problem;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.xml.document.Expansion;
import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.TreeSource;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One load or check of a library. A tree ID of null means the main tree. */
public final class Loader {
  private final Library library;
  private final Vocabulary known;
  private final Problems problems = new Problems();
  private final Expansion expansion;
  private final Set<Problem> wiring = new LinkedHashSet<>();
  private final Set<TreeInput> inputs = new LinkedHashSet<>();
  private final Set<TreeInput> unwritten = new LinkedHashSet<>();

  public Loader(Library library, Vocabulary known) {
    this.library = library;
    this.known = known;
    this.expansion = new Expansion(library, problems);
    problems.addAll(library.problems());
  }

  /** Builds a tree to run, or throws a {@link WiringException} with every error. */
  public TreeDefinition load(@Nullable String treeId) {
    new TagCheck(library, known, problems, true).checkAll();
    return find(treeId)
        .flatMap(this::build)
        .orElseThrow(() -> new WiringException(Reports.errors(problems(Problems.Found::message))));
  }

  public Loader check(String treeId) {
    new TagCheck(library, known, problems, false).checkAll();
    find(treeId).ifPresent(this::build);
    return this;
  }

  public Loader checkAll() {
    new TagCheck(library, known, problems, false).checkAll();
    if (library.main() != null) {
      find(null);
    }
    Expansion.outermost(library).forEach(this::build);
    return this;
  }

  /** The loader's own findings, in the caller's wording, and then the wiring check's. */
  public List<Problem> problems(Function<Problems.Found, String> wording) {
    List<Problem> all = new ArrayList<>(Reports.of(problems, wording));
    all.addAll(wiring);
    return all;
  }

  public List<TreeInput> inputs() {
    return List.copyOf(inputs);
  }

  public List<TreeInput> unwritten() {
    return List.copyOf(unwritten);
  }

  private Optional<TreeDefinition> build(TreeSource tree) {
    TreeBuilder.Result result = TreeBuilder.build(tree, library, known, expansion, problems);
    wiring.addAll(result.wiring());
    inputs.addAll(result.inputs());
    unwritten.addAll(result.unwritten());
    return Optional.ofNullable(result.definition());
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
}
