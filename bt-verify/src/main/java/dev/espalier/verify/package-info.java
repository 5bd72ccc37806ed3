/**
 * Proves claims about a tree, on the engine that ships. Start at {@link
 * dev.espalier.verify.Explorer}.
 */
@NullMarked
package dev.espalier.verify;

import org.jspecify.annotations.NullMarked;
