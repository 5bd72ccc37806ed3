package dev.espalier.tools;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Target;
import java.io.IOException;

/** Is named and shaped as the processor's output is, with one node that fails with an exception. */
final class BatteryNodes {
  private BatteryNodes() {}

  private abstract static class PlugNode extends dev.espalier.spi.GeneratedAction {
    PlugNode() {
      super(null);
    }
  }

  private static final class Plug implements Call.Direct {
    @Override
    public Status start(Frame frame) throws IOException {
      throw new IOException("no contact", new IllegalStateException("the flap is shut"));
    }
  }

  static Node plug(Target<?> battery) {
    return NodeType.action(PlugNode.class, "plug", ports -> new Plug())
        .declares(IOException.class)
        .build()
        .on(battery)
        .toNode();
  }
}
