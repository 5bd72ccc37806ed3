package dev.espalier.processor.model;

import dev.espalier.processor.types.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What one generated class, such as {@code DriveNodes}, holds.
 *
 * @param origin the annotated type
 * @param target the type whose members the nodes call: the origin, or what its {@code NodesFor}
 *     names
 * @param packageName the origin's package
 * @param simpleName the generated class's name
 * @param nodes the nodes, by name, since compilers list members in different orders
 * @param signatures the parameter names that later compilations must be able to recover
 * @param overloaded the names that several of the target's members have
 * @param forwarding how to implement the {@code NodesFor} interface, if a hook needs that
 */
public record NodeClass(
    TypeElement origin,
    TypeElement target,
    String packageName,
    String simpleName,
    List<NodeModel> nodes,
    List<String> signatures,
    Set<String> overloaded,
    @Nullable Forwarding forwarding) {

  /** Returns the generated class's qualified name. */
  public String qualifiedName() {
    return Names.qualify(packageName, simpleName);
  }

  /** Finds a node by the name of its factory method. */
  public Optional<NodeModel> node(String name) {
    return nodes.stream().filter(node -> node.name().equals(name)).findFirst();
  }
}
