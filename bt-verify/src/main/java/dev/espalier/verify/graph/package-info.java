/** The states that a search has come to, and the picks that lead to them. It knows no tree. */
@NullMarked
package dev.espalier.verify.graph;

import org.jspecify.annotations.NullMarked;
