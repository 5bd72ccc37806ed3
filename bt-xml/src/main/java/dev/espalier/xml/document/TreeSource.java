package dev.espalier.xml.document;

import dev.espalier.xml.syntax.Position;

/** A {@code <BehaviorTree>}. */
public record TreeSource(String id, Usage root, Position place) {}
