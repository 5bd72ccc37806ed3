package dev.espalier.xml.board;

import dev.espalier.internal.model.Unrecorded;
import dev.espalier.internal.platform.Preload;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import java.util.NoSuchElementException;

/**
 * An entry's version: 0 at first, then the count of its writes, which is negated when it is removed
 * so that no version comes twice. Ports skip it if no node asks for versions.
 *
 * @param declared whether a port names the entry, so that it exists, empty, from the start
 */
record Stamp(String name, LongVariable count, boolean declared) {
  static {
    // What any entry's slot needs in a tick.
    Preload.withAnonymous(TypedSlot.class);
    Preload.classes(Numbers.class, Unrecorded.class);
  }

  void write(Frame frame) {
    count.set(frame, Math.abs(count.get(frame)) + 1);
  }

  void remove(Frame frame) {
    count.set(frame, -Math.max(1, Math.abs(count.get(frame))));
  }

  static NoSuchElementException unset(String name) {
    return new NoSuchElementException(
        "the key '" + name + "' has no value; write it earlier in the tree, or supply it");
  }

  /** A slot that keeps a stamp. */
  interface Stamped extends Slot {
    Stamp stamp();

    @Override
    default String name() {
      return stamp().name;
    }

    @Override
    default long version(Frame frame) {
      return Math.max(0, stamp().count.get(frame));
    }

    @Override
    default boolean isUntouched(Frame frame) {
      return stamp().count.get(frame) == 0 && !isSet(frame);
    }

    @Override
    default boolean exists(Frame frame) {
      return isSet(frame) || (stamp().declared && isUntouched(frame));
    }
  }
}
