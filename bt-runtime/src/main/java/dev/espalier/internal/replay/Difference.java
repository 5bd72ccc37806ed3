package dev.espalier.internal.replay;

/**
 * Where a replayed tree first does something else.
 *
 * @param node the node's path
 * @param recorded what follows "the recorded tree", such as "ticked sequence/drive"
 * @param replayed what follows "this one"
 */
public record Difference(long tick, String node, String recorded, String replayed) {}
