package dev.espalier.internal.action;

import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.NumberCell;
import dev.espalier.ports.Cell;
import dev.espalier.ports.InPort;

/** Moves a value from a port into a cell, without boxing where the cell holds a number. */
public record Copy<T>(InPort<T> from, Cell<T> to) implements Preparation {
  static {
    Preload.classes(NumberCell.class);
  }

  @Override
  public void apply(Run run) {
    if ((Object) to instanceof NumberCell number) {
      number.setLong(run, number.type().read(from, run));
    } else {
      to.set(run, from.get(run));
    }
  }
}
