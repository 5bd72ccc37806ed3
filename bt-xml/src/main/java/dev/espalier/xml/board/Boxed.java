package dev.espalier.xml.board;

import dev.espalier.ports.Frame;

/** A slot whose value, even a number, is an object. */
interface Boxed extends Slot {
  @Override
  default ValueKind kind(Frame frame) {
    return isSet(frame) ? ValueKind.of(get(frame)) : ValueKind.NONE;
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
