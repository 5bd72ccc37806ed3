package dev.espalier.xml.board;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;

/** An entry that the file never names, made for a name that a node computes at run time. */
record LooseSlot(String name, Cell<Object> cell) implements Boxed {
  @Override
  public boolean isSet(Frame frame) {
    return cell.isSet(frame);
  }

  @Override
  public long version(Frame frame) {
    return isSet(frame) ? 1 : 0;
  }

  @Override
  public boolean exists(Frame frame) {
    return isSet(frame);
  }

  @Override
  public boolean isUntouched(Frame frame) {
    return !isSet(frame);
  }

  @Override
  public Object get(Frame frame) {
    return cell.get(frame);
  }

  @Override
  public void set(Frame frame, Object value) {
    cell.set(frame, value);
  }

  @Override
  public void assign(Frame frame, Value value) {
    value.convertTo(kind(frame), name);
    value.writeTo(this, frame);
  }

  @Override
  public void unset(Frame frame) {
    cell.unset(frame);
  }
}
