package dev.espalier;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Is told what a tree does, as it happens, so that you can log or show it. It is called on the
 * ticking thread. A tree without one pays nothing.
 *
 * <pre>{@code
 * tree.attach(
 *     new TreeListener() {
 *       public void nodeStarted(Tree tree, NodeInfo node) {
 *         System.out.println("Starting " + node.path());
 *       }
 *     });
 * }</pre>
 *
 * <p>A node's run is one {@link #nodeStarted}, then {@link #nodeRunning} and {@link #nodeResumed}
 * for as long as it lasts, then exactly one {@link #nodeFinished} or {@link #nodeHalted}. During a
 * tick, trust these events and not {@link Tree#status(NodeInfo)}: a parent stores its status only
 * as it returns. What a listener throws stops the tree, as a node's bug does.
 */
public interface TreeListener {
  /**
   * The tree was built, with its first values set. Nothing has run. If this throws, so does {@link
   * TreeBuilder#build}, and the listeners before this one hear {@link #closed}. A listener that
   * {@link Tree#attach} adds hears this then.
   */
  default void attached(Tree tree) {}

  /** A tick begins. A tree that is paused or stopped does not tick. */
  default void tickStarted(Tree tree) {}

  /** A tick ended with the root's status. If it throws, {@link #stopped} comes instead. */
  default void tickEnded(Tree tree, Status status) {}

  /** A node that was not running is about to be ticked. */
  default void nodeStarted(Tree tree, NodeInfo node) {}

  /** A node that was running is about to be ticked again. */
  default void nodeResumed(Tree tree, NodeInfo node) {}

  /**
   * The node that is being ticked may not start its work yet, and returns RUNNING. This comes once
   * for each thing that it waits for.
   *
   * @param awaited such as "goTo to stop", or "the clean-up stow after pick"
   */
  default void nodeWaits(Tree tree, NodeInfo node, String awaited) {}

  /** A node returned RUNNING. */
  default void nodeRunning(Tree tree, NodeInfo node) {}

  /**
   * A node returned SUCCESS, FAILURE or SKIPPED.
   *
   * @param cause the exception that made an action fail, if one did
   */
  default void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {}

  /** A node was cut short, by a parent, a request, a pause or an exception. It is now IDLE. */
  default void nodeHalted(Tree tree, NodeInfo node) {}

  /** A key was written or unset. Its value is on the tree's blackboard. */
  default void keyChanged(Tree tree, Key<?> key) {}

  /** A tick of {@link Tree#run} ended this long after the next was due. */
  default void overran(Tree tree, Duration late) {}

  /**
   * The tree has halted everything, and holds until it is reset or rearmed.
   *
   * @param fault what will be thrown, or null after {@link Tree#requestStop}
   */
  default void stopped(Tree tree, @Nullable TickException fault) {}

  /** The tree has halted its actions for a pause. */
  default void paused(Tree tree) {}

  /** The pause is over. */
  default void resumed(Tree tree) {}

  /** The tree was reset: every node is IDLE, and what nodes wrote is gone. */
  default void reset(Tree tree) {}

  /** A stop was lifted by {@link Tree#rearm}. */
  default void rearmed(Tree tree) {}

  /** The tree was closed. This is the last event. */
  default void closed(Tree tree) {}

  /**
   * This listener's {@link Attachment} was closed. The tree goes on, but this is its last event.
   */
  default void detached(Tree tree) {}
}
