package dev.espalier.nodes;

import dev.espalier.engine.Assembly;
import dev.espalier.engine.Fault;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.ports.InPort;

/** A node's input that is a count. */
record Count(int id, String name, InPort<Integer> port, int least) {
  /** Refuses a bad constant where the user wrote it. Other sources are checked as they are read. */
  static Source<Integer> atLeast(int least, String name, Source<Integer> source) {
    if (source instanceof Source.Constant<Integer> constant) {
      check(name, constant.value(), least);
    }
    return source;
  }

  static Count bind(Assembly assembly, String name, int least) {
    return new Count(assembly.id(), name, assembly.input(name), least);
  }

  int read(Run run) {
    try {
      return check(name, port.getInt(run), least);
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }

  private static int check(String name, int value, int least) {
    if (value < least) {
      throw new IllegalArgumentException(name + " must be at least " + least + ", not " + value);
    }
    return value;
  }
}
