package dev.espalier.xml.document;

import static dev.espalier.xml.literal.Words.quote;
import static dev.espalier.xml.literal.Words.tag;

import dev.espalier.xml.document.Library.TreeSource;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Missing;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Budget;
import dev.espalier.xml.syntax.Located;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.syntax.Refusal;
import dev.espalier.xml.syntax.Tag;
import dev.espalier.xml.syntax.XmlReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads files, and the files that they include, into one {@link Library}. */
public final class LibraryReader {
  private static final int MAX_INCLUDE_DEPTH = 100;
  private static final List<String> SECTIONS = List.of("BehaviorTree", "include", "TreeNodesModel");

  private final RosPackages packages = new RosPackages(System.getenv());
  private final Problems problems = new Problems();
  private final Budget budget = new Budget();
  private final Map<String, TreeSource> trees = new LinkedHashMap<>();
  private final Map<String, Declaration> nodeModels = new LinkedHashMap<>();
  private final Map<String, Declaration> subtreeModels = new LinkedHashMap<>();
  private final Map<String, Attribute> namedAsMain = new LinkedHashMap<>();
  private final List<String> files = new ArrayList<>();
  private final Set<Object> seen = new HashSet<>();

  /** The files whose includes are being read, outermost first, with their names. */
  private final Map<Object, String> including = new LinkedHashMap<>();

  private boolean whole = true;
  private int unnamedTrees;

  private LibraryReader() {}

  public static Library read(Origin origin) {
    var reader = new LibraryReader();
    Position place = Position.of(origin.name());
    return reader.finish(place, reader.file(origin, place, false));
  }

  /**
   * Reads every tree file in a folder and below it. Other XML, and hidden files, are passed over.
   */
  public static Library readFolder(Path folder) {
    var reader = new LibraryReader();
    Position place = Position.of(folder.toString());
    try {
      TreeFiles.in(folder).forEach(reader::fileIfOfTrees);
    } catch (IOException | UncheckedIOException e) {
      reader.giveUp(place, "cannot list this folder: " + e.getMessage());
    }
    return reader.finish(place, null);
  }

  /** Reads these files of a folder. The first is treated as if it included the rest. */
  static Library readTogether(List<Path> files) {
    var reader = new LibraryReader();
    Tag root = reader.fileIfOfTrees(files.get(0));
    files.subList(1, files.size()).forEach(reader::fileIfOfTrees);
    return reader.finish(Position.of(new Origin.File(files.get(0)).name()), root);
  }

  private @Nullable Tag fileIfOfTrees(Path path) {
    return file(new Origin.File(path), Position.of(path.toString()), true);
  }

  private Library finish(Position place, @Nullable Tag root) {
    return new Library(
        place,
        trees,
        trees.keySet(),
        main(place, root),
        nodeModels,
        subtreeModels,
        files,
        whole,
        problems);
  }

  private @Nullable Attribute main(Position place, @Nullable Tag root) {
    Attribute named = root == null ? null : root.attribute("main_tree_to_execute");
    if (named != null) {
      return named;
    }
    List<TreeSource> own =
        trees.values().stream().filter(tree -> tree.place().file().equals(place.file())).toList();
    List<TreeSource> candidates = own.isEmpty() ? List.copyOf(trees.values()) : own;
    if (candidates.size() == 1) {
      return new Attribute("ID", candidates.get(0).id(), candidates.get(0).place());
    }
    if (own.isEmpty() && namedAsMain.size() == 1) {
      return namedAsMain.values().iterator().next();
    }
    Set<String> called = new HashSet<>();
    trees.values().forEach(tree -> called.addAll(Expansion.calls(tree.root(), new ArrayList<>())));
    List<TreeSource> uncalled =
        candidates.stream().filter(tree -> !called.contains(tree.id())).toList();
    return uncalled.size() == 1
        ? new Attribute("ID", uncalled.get(0).id(), uncalled.get(0).place())
        : null;
  }

  private @Nullable Tag file(Origin origin, Located wantedAt, boolean mayBeOtherXml) {
    try {
      Object identity = origin.identity();
      if (including.containsKey(identity)) {
        List<String> route = new ArrayList<>(including.values());
        route.subList(0, List.copyOf(including.keySet()).indexOf(identity)).clear();
        route.add(origin.name());
        problems.error(wantedAt, "includes form a cycle: " + Words.route(route));
      } else if (including.size() > MAX_INCLUDE_DEPTH) {
        giveUp(wantedAt, "includes are nested too deeply: the limit is 100");
      } else if (!budget.isSpent() && seen.add(identity)) {
        Tag root = XmlReader.read(origin.name(), origin.text(budget), budget);
        if (root.name().equals("root")) {
          including.put(identity, origin.name());
          contents(root, origin);
          including.remove(identity);
          return root;
        } else if (!mayBeOtherXml) {
          giveUp(root, "a tree file starts with <root>, not " + tag(root.name()));
        }
      }
    } catch (IOException e) {
      String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
      String message = "cannot read " + origin.name() + ": " + cause;
      if (including.isEmpty()) {
        giveUp(wantedAt, message);
      } else {
        goWithout(wantedAt, message);
      }
    } catch (Refusal e) {
      whole = false;
      e.reportTo(problems);
    }
    return null;
  }

  private void contents(Tag root, Origin origin) {
    files.add(origin.name());
    Attribute main = root.attribute("main_tree_to_execute");
    if (main != null) {
      namedAsMain.putIfAbsent(main.value(), main);
    }
    sections(root, "include").forEach(include -> include(include, origin));
    Dialect dialect = Dialect.of(root);
    List<Tag> own = sections(root, "BehaviorTree");
    List<Attribute> disputed = new ArrayList<>();
    Set<String> setKeys =
        dialect == Dialect.FOUR ? Set.of() : Version3.setKeys(root, new HashSet<>());
    for (Tag tree : own) {
      tree(tree, own.size() == 1, new Version3(dialect, setKeys, new Problems(), disputed));
    }
    if (root.attribute("BTCPP_format") == null && !own.isEmpty()) {
      dialect.advise(root, disputed, problems);
    }
    sections(root, "TreeNodesModel").forEach(models -> models(models, dialect));
    for (Tag other : root.children()) {
      if (!SECTIONS.contains(other.name())) {
        String hint = Words.suggestion(other.name(), SECTIONS);
        if (!hint.isEmpty()) {
          problems.warning(other, tag(other.name()) + " is ignored" + hint);
        }
      }
    }
  }

  private static List<Tag> sections(Tag root, String name) {
    return root.children().stream().filter(child -> child.name().equals(name)).toList();
  }

  private void include(Tag include, Origin from) {
    String path = Objects.requireNonNullElse(include.value("path"), "").replace('\\', '/');
    String rosPackage = include.value("ros_pkg");
    try {
      if (path.isEmpty()) {
        giveUp(include, "<include> needs a path");
      } else if (rosPackage != null && !Path.of(path).isAbsolute()) {
        Path folder = packages.find(rosPackage, from);
        file(from.include(folder.resolve(path).toString()), include, false);
      } else {
        file(from.include(path), include, false);
      }
    } catch (InvalidPathException e) {
      giveUp(include, quote(path) + " is not a path: " + e.getReason());
    } catch (BadValue e) {
      goWithout(include, "cannot include " + quote(path) + ": " + e.getMessage());
    }
  }

  private void tree(Tag tag, boolean alone, Version3 version) {
    String id = tag.value("ID");
    if (id == null) {
      id = "BehaviorTree_" + unnamedTrees++;
      if (!alone) {
        problems.error(tag, "<BehaviorTree> needs an ID, since the file has several");
      }
    }
    Names.faultOfId(id).ifPresent(fault -> problems.error(tag, fault));
    List<Usage> children = new UsageReader(version, version.problems()).children(tag);
    Usage root;
    if (children.size() == 1) {
      root = children.get(0);
    } else {
      String fix = children.isEmpty() ? "" : "; put them in a <Sequence>";
      version
          .problems()
          .error(
              tag,
              "tree " + quote(id) + " needs exactly one child, but has " + children.size() + fix);
      root =
          new Usage(
              Usage.Form.BROKEN, id, List.of(), children, version.dialect() != Dialect.FOUR, tag);
    }
    TreeSource earlier =
        trees.put(id, new TreeSource(id, root, Position.of(tag), version.problems().found()));
    if (earlier != null && earlier.place().file().equals(tag.file())) {
      problems.warning(
          tag, "replaces the tree " + quote(id) + " of line " + earlier.place().line());
    } else if (earlier != null) {
      String other = earlier.place().where();
      problems.error(tag, "tree " + quote(id) + " is also defined at " + other + "; rename one");
    }
  }

  private void models(Tag models, Dialect dialect) {
    for (Tag tag : models.children()) {
      Declaration model = Declaration.read(tag, problems);
      if (model != null && !model.kind().equals("SubTree")) {
        nodeModels.put(model.id(), model);
      } else if (model != null && dialect != Dialect.THREE) {
        // In version 3, a subtree's model was for the editor alone.
        subtreeModels.put(model.id(), model);
      }
    }
  }

  /** Reports an include that is out of reach, which a dry run can do without. */
  private void goWithout(Located include, String message) {
    whole = false;
    problems.error(include, message, new Missing.Include());
  }

  private void giveUp(Located place, String message) {
    whole = false;
    problems.error(place, message);
  }
}
