package dev.espalier.xml.board;

import dev.espalier.ports.Frame;

/** A slot whose value, even a number, is an object. */
interface Boxed extends Slot {
  @Override
  default Kind kind(Frame frame) {
    return isSet(frame) ? Kind.of(get(frame)) : Kind.NONE;
  }

  @Override
  default long getLong(Frame frame) {
    return Numbers.of(get(frame));
  }

  @Override
  default Object origin(Frame frame) {
    return get(frame);
  }
}
