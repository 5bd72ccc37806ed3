package dev.espalier.debug;

import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Target;
import java.io.IOException;
import java.time.Duration;

/** The tree that format-2.btrec is a recording of. */
final class FormatTwoSample implements Call.Direct {
  /** The number of the tick under way, while the sample was recorded. */
  static int tick;

  static final Node TREE =
      reactiveFallback(
          sequence(
              condition("low", () -> tick > 1),
              activity("dock", () -> () -> tick > 4 ? Status.SUCCESS : Status.RUNNING),
              setKey(Key.of("mode", Status.class), Status.IDLE),
              setKey(Key.of("speed", Float.class), 0.25f),
              setKey(Key.of("docked", Boolean.class), true),
              setKey(Key.of("count", Integer.class), 7),
              NodeType.action(Node.class, "grip", ports -> new FormatTwoSample())
                  .declares(IOException.class)
                  .build()
                  .on(Target.of(new Object()))
                  .toNode()
                  .causeInto(Key.of("why", Exception.class))
                  .recoverOn(IOException.class, chance(0.5).forceSuccess()),
              waitFor(Input.from(() -> Duration.ofSeconds(tick)))),
          activity("pick", () -> () -> Status.RUNNING)
              .finallyRun(
                  activity("stow", () -> () -> tick > 3 ? Status.SUCCESS : Status.RUNNING),
                  Duration.ofSeconds(5)));

  @Override
  public Status start(Frame frame) throws IOException {
    throw new IOException("jammed");
  }
}
