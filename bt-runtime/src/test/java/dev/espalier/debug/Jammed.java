package dev.espalier.debug;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
import java.io.IOException;

/** An action, made as the processor makes them, that fails with an exception. */
record Jammed(InPort<String> what) implements Call.Direct {
  private static final NodeType TYPE =
      NodeType.action(Node.class, "grip", ports -> new Jammed(ports.input("what")))
          .ports(PortSpec.input("what", String.class))
          .declares(IOException.class)
          .build();

  static Node grip(Input<String> what) {
    return TYPE.on(Target.of(new Object())).wire("what", what).toNode();
  }

  @Override
  public Status start(Frame frame) throws IOException {
    throw new IOException("jammed on " + what.get(frame));
  }
}
