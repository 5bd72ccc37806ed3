/** Lets Groot2, BehaviorTree.CPP's editor, monitor a tree. Start at {@link Groot2Publisher}. */
@NullMarked
package dev.espalier.groot2;

import org.jspecify.annotations.NullMarked;
