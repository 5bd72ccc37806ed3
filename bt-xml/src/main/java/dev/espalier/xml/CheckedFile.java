package dev.espalier.xml;

import dev.espalier.Key;
import dev.espalier.Problem;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.xml.document.LibraryReader;
import dev.espalier.xml.document.Origin;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a factory that {@code @TreeFile} generated knows of its file. The file may have been edited
 * since, so each load reads and checks it again, and sees that the factory's inputs still fit.
 *
 * @param resources opens the file and its includes
 * @param name the file's name, from the root of the resources
 * @param treeId the tree that was asked for, or empty for the main one
 * @param required the keys that the factory sets
 * @param optional the keys that its caller may set
 */
public record CheckedFile(
    Resources resources, String name, String treeId, List<Key<?>> required, List<Key<?>> optional) {
  /** Opens resources. Code in their own module can, without opening a package to this one. */
  public interface Resources {
    /**
     * {@return the resource of this name, which has a leading slash, or null if there is none}
     *
     * @throws IOException if it cannot be opened
     */
    @Nullable InputStream open(String name) throws IOException;

    /** {@return the trees of the resource of this name, which has no leading slash} */
    default TreeLibrary read(String name) {
      return new TreeLibrary(LibraryReader.read(new Origin.Resource(this::open, name)));
    }
  }

  /** Copies the lists. */
  public CheckedFile {
    required = List.copyOf(required);
    optional = List.copyOf(optional);
  }

  /**
   * Builds the tree as the file has it now.
   *
   * @throws WiringException if it has errors, or needs inputs that the factory does not give
   */
  public TreeDefinition load(NodeRegistry nodes) {
    TreeLibrary trees = resources.read(name);
    Assembly.Result built =
        trees.build(treeId.isEmpty() ? trees.library.main() : trees.named(treeId), nodes);
    List<Problem> problems = new ArrayList<>();
    for (TreeCheck.Input input : built.inputs()) {
      String change = change(input);
      if (change != null) {
        String message = change + "; the file has changed since it was compiled, so recompile";
        problems.add(new Problem(Problem.Severity.ERROR, "", input.place(), message));
      }
    }
    if (!problems.isEmpty()) {
      throw new WiringException(problems);
    }
    return Objects.requireNonNull(built.definition());
  }

  private @Nullable String change(TreeCheck.Input input) {
    String key = Words.quote(input.name());
    if (input.required() && required.stream().noneMatch(set -> set.name().equals(input.name()))) {
      return "the tree needs the input " + key + ", which its factory does not take";
    }
    return Stream.concat(required.stream(), optional.stream())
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
