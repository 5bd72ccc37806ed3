package dev.espalier.spi;

import java.util.List;

/** The nodes of one annotated type, bound to an object. Each generated class is one. */
public interface NodeSet {
  /** {@return each node with no port wired yet, for a loader to wire by name} */
  List<Binding> bindings();
}
