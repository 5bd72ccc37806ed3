package dev.espalier.xml;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.LibraryReader;
import dev.espalier.xml.document.Linker;
import dev.espalier.xml.document.Origin;
import dev.espalier.xml.document.Projects;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.load.Loader;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The trees of an XML file and its includes, or of a folder, read once so that you can load or
 * check any of them. Reading never throws for what a file holds or lacks: those problems come with
 * the rest, when a tree is loaded or checked. A library is immutable, and safe to share.
 *
 * <pre>{@code
 * TreeLibrary library = TreeLibrary.read(Path.of("missions"));
 * TreeDefinition patrol = library.load("Patrol", registry);
 * }</pre>
 */
public final class TreeLibrary {
  final Library library;

  /** What was read, and then the libraries whose trees it may call. */
  private final List<Library> parts;

  TreeLibrary(Library library) {
    this(List.of(library));
  }

  private TreeLibrary(List<Library> parts) {
    this.parts = parts;
    this.library = Linker.link(parts);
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

  /**
   * Lets these trees call those of another library, such as one in a jar. Only the trees that are
   * called are taken in, and the main tree stays this library's.
   *
   * <pre>{@code
   * TreeLibrary skills = TreeLibrary.resource(Robot.class, "skills.xml");
   * TreeDefinition mission = TreeLibrary.read(file).with(skills).load(registry);
   * }</pre>
   *
   * @return a new library
   */
  public TreeLibrary with(TreeLibrary other) {
    return new TreeLibrary(Stream.concat(parts.stream(), other.parts.stream()).toList());
  }

  /** {@return the IDs of all trees, in the order read} */
  public List<String> treeIds() {
    return List.copyOf(library.trees().keySet());
  }

  /**
   * {@return the ID that {@code main_tree_to_execute} gives, or else that of the one tree that no
   * other calls}
   */
  public Optional<String> mainTree() {
    return Optional.ofNullable(library.main()).map(Attribute::value);
  }

  /**
   * {@return the literals that a tree's own {@code <SubTree>} model gives its ports by default, by
   * name} A call to the tree uses them. Whoever runs it alone may set them as its keys.
   */
  public Map<String, String> defaults(String treeId) {
    Map<String, String> defaults = new LinkedHashMap<>();
    Declaration model = library.subtreeModels().get(treeId);
    for (Declaration.Port port : model == null ? List.<Declaration.Port>of() : model.ports()) {
      String text = port.byDefault() == null ? "" : port.byDefault().value();
      if (!text.isEmpty() && PortText.key(port.name(), text) == null) {
        defaults.put(port.name(), PortText.literal(text));
      }
    }
    return Collections.unmodifiableMap(defaults);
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
    return new Loader(library, nodes.known).load(null);
  }

  /**
   * Builds the tree with this ID.
   *
   * @throws WiringException with every error, each at its file, line and column
   */
  public TreeDefinition load(String treeId, NodeRegistry nodes) {
    return new Loader(library, nodes.known).load(Objects.requireNonNull(treeId, "the ID is null"));
  }

  /**
   * Builds the main tree as a node, to be part of another tree.
   *
   * <pre>{@code
   * Node mission = TreeLibrary.read(file).subtree(registry, GOAL);
   * Tree tree = Tree.builder(mission.until(battery.isLow())).set(GOAL, DOCK).build();
   * }</pre>
   *
   * @param shared keys of the outer tree, each of which is the file's entry of that name. The file
   *     need not use them all. Its other entries are its own, and the outer tree cannot reach them
   * @throws WiringException with every error, which includes an input that is not shared
   */
  public Node subtree(NodeRegistry nodes, Key<?>... shared) {
    return new Loader(library, nodes.known).subtree(null, List.of(shared));
  }

  /**
   * Builds the tree with this ID as a node, as {@link #subtree(NodeRegistry, Key...)} does.
   *
   * @throws WiringException with every error, each at its file, line and column
   */
  public Node subtree(String treeId, NodeRegistry nodes, Key<?>... shared) {
    Objects.requireNonNull(treeId, "the ID is null");
    return new Loader(library, nodes.known).subtree(treeId, List.of(shared));
  }

  /** {@return the problems and inputs of every tree; nodes need only be known by their models} */
  public TreeCheck check(NodeRegistry nodes) {
    return new Loader(library, nodes.known).check(null, Problems.Found::message);
  }

  /** {@return the problems and inputs of one tree; nodes need only be known by their models} */
  public TreeCheck check(String treeId, NodeRegistry nodes) {
    Objects.requireNonNull(treeId, "the ID is null");
    return new Loader(library, nodes.known).check(treeId, Problems.Found::message);
  }
}
