package dev.espalier.xml.board;

import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Storage;
import java.util.NoSuchElementException;

/**
 * Whether an entry has a value, and its version: 0 before any write, then the version, which is
 * negated while the entry is removed so that no version comes twice.
 *
 * @param counted whether any node asks for versions; if none does, every write gives version 1
 * @param declared whether a port names the entry, so that it exists, empty, from the start
 */
record Stamp(
    String name, LongVariable version, boolean counted, boolean declared, Storage.Signal changed) {

  void written(Frame frame) {
    version.set(frame, counted ? Math.abs(version.get(frame)) + 1 : 1);
    changed.fire(frame);
  }

  void removed(Frame frame) {
    version.set(frame, -Math.max(1, Math.abs(version.get(frame))));
    changed.fire(frame);
  }

  void require(Frame frame) {
    if (version.get(frame) <= 0) {
      throw unset(name);
    }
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
      return Math.max(0, stamp().version.get(frame));
    }

    @Override
    default boolean isSet(Frame frame) {
      return stamp().version.get(frame) > 0;
    }

    @Override
    default boolean isUntouched(Frame frame) {
      return stamp().version.get(frame) == 0;
    }

    @Override
    default boolean exists(Frame frame) {
      return isSet(frame) || (stamp().declared && isUntouched(frame));
    }

    @Override
    default void unset(Frame frame) {
      stamp().removed(frame);
    }
  }
}
