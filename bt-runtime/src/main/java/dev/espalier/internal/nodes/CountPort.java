package dev.espalier.internal.nodes;

import dev.espalier.internal.model.Signature;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.InPort;

/** A node's input that is a count. */
record CountPort(int id, Signature.Port port, InPort<Integer> input) {
  static CountPort bind(Assembly assembly, Signature.Port port) {
    return new CountPort(assembly.id(), port, assembly.input(port.name()));
  }

  int read(Run run) {
    try {
      return port.check(input.getInt(run));
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }
}
