package dev.espalier.internal.save;

import dev.espalier.internal.state.Codes;
import java.util.List;

/**
 * What a snapshot holds. Nodes are named by their index in the skeleton. Values stay encoded, as
 * only a tree can say which classes they may be of; an empty array is no value.
 *
 * @param time the tree's time, on which all stored moments are
 * @param stopReason empty unless there is more to say than that the tree is stopped
 * @param generator empty if the tree has none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SavedState(
    long time,
    boolean paused,
    boolean stopped,
    String stopReason,
    List<Long> generator,
    Skeleton skeleton,
    List<OfNode> nodes,
    List<OfKey> keys,
    List<OfInbox> inboxes,
    List<OfCleanUp> cleanUps,
    OfActuators actuators) {
  static final byte[] NO_VALUE = {};

  /** Stands for a value from outside that has no codec. It is how null is encoded. */
  static final byte[] TO_BE_SUPPLIED = {0};

  static final int NO_CHILD = -1;

  /**
   * One node's state.
   *
   * @param child the child that a chain came to, or that made another parent fail
   * @param remembers whether its variables hold something that outlasts its run
   */
  record OfNode(
      int status,
      int child,
      boolean remembers,
      List<Long> flags,
      List<Long> numbers,
      List<byte[]> objects,
      byte[] cause) {
    boolean isRunning() {
      return (status & Codes.RUNNING) != 0;
    }
  }

  /** How a key came by its value. The order is part of the format. */
  enum Writer {
    NODE,
    CALLER,
    POST
  }

  /**
   * One key's state.
   *
   * @param used whether a node has it as a port
   * @param uses for a local key, those ports, which are all that tells it from its namesakes
   * @param given what a reset puts back, unless that is the value
   * @param numbers what a key of a tree file keeps beside its value
   */
  record OfKey(
      String name,
      boolean used,
      List<PortOf> uses,
      Writer writer,
      byte[] value,
      byte[] given,
      long writeCount,
      List<Long> numbers) {}

  record PortOf(int node, String port) {}

  record OfInbox(String name, List<byte[]> values) {}

  /**
   * The clean-up of a halted node. One that is over is kept only until its waiters have seen it.
   */
  record OfCleanUp(int owner, boolean over, byte[] failure, List<Integer> waiters) {}

  /**
   * Which action had each actuator last. It has a meaning only in a tree that was not edited.
   *
   * @param layout a hash of the places that the numbers come from
   */
  record OfActuators(long layout, List<Long> numbers) {}
}
