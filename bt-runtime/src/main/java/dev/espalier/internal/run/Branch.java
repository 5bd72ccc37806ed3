package dev.espalier.internal.run;

/**
 * A parent's view of one child.
 *
 * <p>It has no {@code tick} method: the JIT stops inlining a method that it meets a third time on
 * the way down, which a shared one would be in any tree.
 */
public record Branch(int id, Step step) {}
