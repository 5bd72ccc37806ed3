package dev.espalier.xml;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Problem;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.xml.document.LibraryReader;
import dev.espalier.xml.document.Origin;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.load.Loader;
import dev.espalier.xml.model.PortType;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.AccessibleObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads the file of a class that {@code @TreeFile} generated. The file may have been edited since,
 * so each load reads and checks it again, and sees that the factory's inputs still fit. Only
 * generated code uses it, as here:
 *
 * <pre>{@code
 * private static final CheckedFile TREE_FILE = new CheckedFile(
 * }</pre>
 */
public final class CheckedFile {
  /**
   * Opens the resources that hold a tree's files. Code in their own module can, without opening a
   * package to this one. Only generated code implements it, as here:
   *
   * <pre>{@code
   * name -> ErrandTree.class.getResourceAsStream(name)
   * }</pre>
   */
  public interface Resources {
    /**
     * {@return the resource of this name, which has a leading slash, or null if there is none}
     *
     * @throws IOException if it cannot be opened
     */
    @Nullable InputStream open(String name) throws IOException;

    /** {@return the trees of the resource of this name, which has no leading slash} */
    default TreeLibrary read(String name) {
      return new TreeLibrary(LibraryReader.read(new Origin.Resource(this, name)));
    }
  }

  private final Resources resources;
  private final Consumer<AccessibleObject> access;
  private final String name;
  private final String treeId;
  private final List<Key<?>> required;
  private final List<Key<?>> all;

  /**
   * Describes a file.
   *
   * @param resources opens the file and its includes
   * @param access tries, from the factory's module, to make a record's constructor accessible
   * @param name the file's name, from the root of the resources
   * @param treeId the tree that was asked for, or empty for the main one
   * @param required the keys that the factory sets
   * @param optional the keys that its caller may set
   */
  public CheckedFile(
      Resources resources,
      Consumer<AccessibleObject> access,
      String name,
      String treeId,
      List<Key<?>> required,
      List<Key<?>> optional) {
    this.resources = resources;
    this.access = access;
    this.name = name;
    this.treeId = treeId;
    this.required = List.copyOf(required);
    this.all = Stream.concat(required.stream(), optional.stream()).toList();
  }

  /**
   * Builds the tree as the file has it now.
   *
   * @throws WiringException if it has errors, or needs inputs that the factory does not give
   */
  public TreeDefinition load(NodeRegistry nodes) {
    Loader loader = loader(nodes);
    TreeDefinition definition = loader.load(treeId.isEmpty() ? null : treeId);
    List<TreeCheck.Input> inputs = loader.inputs();
    Set<String> wanted = inputs.stream().map(TreeCheck.Input::name).collect(toSet());
    List<String> unwanted = all.stream().map(Key::name).filter(not(wanted::contains)).toList();
    List<Problem> problems = new ArrayList<>();
    for (TreeCheck.Input input : inputs) {
      String change = change(input, unwanted);
      if (change != null) {
        String message = change + "; the file has changed since it was compiled, so recompile";
        problems.add(new Problem(Problem.Severity.ERROR, "", input.place(), message));
      }
    }
    if (!problems.isEmpty()) {
      throw new WiringException(problems);
    }
    return definition;
  }

  /**
   * Builds the tree as a node of another, with which it shares the factory's inputs.
   *
   * @param shared further keys to share; one takes the place of the input that has its name
   * @throws WiringException if it has errors, or needs inputs that are not shared
   */
  public Node subtree(NodeRegistry nodes, Key<?>... shared) {
    List<Key<?>> keys = new ArrayList<>(List.of(shared));
    Set<String> named = keys.stream().map(Key::name).collect(toSet());
    all.stream().filter(input -> !named.contains(input.name())).forEach(keys::add);
    return loader(nodes).subtree(treeId.isEmpty() ? null : treeId, keys);
  }

  private Loader loader(NodeRegistry nodes) {
    var literals = new Literals(nodes.known.literals().converters(), access);
    return new Loader(resources.read(name).library, nodes.known.with(literals));
  }

  private @Nullable String change(TreeCheck.Input input, List<String> unwanted) {
    String key = Words.quote(input.name());
    if (input.required() && required.stream().noneMatch(set -> set.name().equals(input.name()))) {
      return "the tree needs the input " + key + ", which its factory does not take";
    }
    // An optional input that was renamed would go without its value, and nobody would know.
    if (!unwanted.isEmpty() && all.stream().noneMatch(set -> set.name().equals(input.name()))) {
      return "the tree now reads %s, and not its factory's %s".formatted(key, Words.list(unwanted));
    }
    return all.stream()
        .filter(given -> given.name().equals(input.name()) && !given.type().equals(Object.class))
        .map(given -> PortType.of(given.type()))
        .filter(given -> !input.type().accepts(given))
        .map(
            given ->
                "the tree reads %s as %s, but its factory takes it as %s"
                    .formatted(key, Words.type(input.type()), Words.type(given)))
        .findFirst()
        .orElse(null);
  }
}
