package dev.espalier.processor.plugin;

/** What a Java type is to the plugin. */
enum Sort {
  /** A node, or a switch that still needs its first case. */
  NODE,
  /** A node with its score or weight. */
  OPTION,
  /** An input, which may be a key. */
  INPUT,
  /** A generated class such as {@code DriveNodes}. */
  NODE_SET,
  /** A list or an array of nodes, options or keys. */
  MANY,
  BUILDER,
  /** A tree or a definition. */
  TREE,
  OTHER
}
