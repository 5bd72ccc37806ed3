package dev.espalier.spi;

import java.util.List;

/**
 * All the nodes of one annotated class, bound to an object. Each generated class, such as {@code
 * DriveNodes}, is one, and so can be given to an XML registry.
 *
 * <pre>{@code
 * NodeSet driving = DriveNodes.of(new Drive());
 * NodeRegistry registry = NodeRegistry.builtIns().with(driving);
 * }</pre>
 */
public interface NodeSet {
  /** {@return each node with no port wired yet, for a loader to wire by name} */
  List<Binding> bindings();
}
