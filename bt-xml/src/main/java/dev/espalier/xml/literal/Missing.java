package dev.espalier.xml.literal;

/** What the registry lacks, for a tool that words its own fix for an error. */
public sealed interface Missing {
  /** A node type. The message may already suggest a similar ID. */
  record NodeType(String id, boolean hasSuggestion) implements Missing {}

  /** A converter for the type of a literal. */
  record Converter() implements Missing {}

  /** A file that another includes. */
  record Include() implements Missing {}
}
