package dev.espalier.xml.board;

import dev.espalier.ports.Frame;

/**
 * Shows a subtree's literal to whoever looks at the tree. No node writes the entry, and its ports
 * each have an {@link Argument}, so a value that a replay or a reset puts back is not needed.
 */
record LiteralSlot(String name, String text) implements Slot {
  @Override
  public Object get(Frame frame) {
    return text;
  }

  @Override
  public boolean isFixed() {
    return true;
  }

  @Override
  public boolean isSet(Frame frame) {
    return true;
  }

  @Override
  public long version(Frame frame) {
    return 1;
  }

  @Override
  public boolean exists(Frame frame) {
    return true;
  }

  @Override
  public boolean isUntouched(Frame frame) {
    return false;
  }

  @Override
  public void set(Frame frame, Object value) {}

  @Override
  public void unset(Frame frame) {}
}
