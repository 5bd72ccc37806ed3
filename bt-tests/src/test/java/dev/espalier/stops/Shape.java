package dev.espalier.stops;

import static dev.espalier.Nodes.activity;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.CustomNode;

/** Every shape of action. */
enum Shape {
  UNTIL,
  EVERY_TICK,
  STATUS,
  STAGE,
  PLAIN_FUTURE,
  BLOCKING_THAT_HEEDS_ITS_INTERRUPT,
  BLOCKING_THAT_IGNORES_ITS_INTERRUPT,
  BLOCKING_THAT_DECLARES_IO,
  BLOCKING_WITHOUT_INTERRUPT,
  ACTIVITY_METHOD,
  ACTIVITY_SUPPLIER,
  CUSTOM_LEAF,
  ONE_TICK_UNDER_FINALLY_DO;

  Node on(Drive drive) {
    DriveNodes nodes = DriveNodes.of(drive);
    return switch (this) {
      case UNTIL -> nodes.travel();
      case EVERY_TICK -> nodes.hold();
      case STATUS -> nodes.steer();
      case STAGE -> nodes.glide();
      case PLAIN_FUTURE -> nodes.coast();
      case BLOCKING_THAT_HEEDS_ITS_INTERRUPT -> nodes.push();
      case BLOCKING_THAT_IGNORES_ITS_INTERRUPT -> nodes.shove();
      case BLOCKING_THAT_DECLARES_IO -> nodes.stream();
      case BLOCKING_WITHOUT_INTERRUPT -> nodes.grind();
      case ACTIVITY_METHOD -> nodes.follow();
      case ACTIVITY_SUPPLIER -> activity("follow", drive::follow);
      case CUSTOM_LEAF -> CustomNode.leaf("steer").build(setup -> new Steering(drive));
      case ONE_TICK_UNDER_FINALLY_DO -> nodes.nudge().repeatForever().finallyDo(drive::stop);
    };
  }

  /** Says whether ticks after the first call any of the action's code. */
  boolean isPolled() {
    return this != STAGE && this != PLAIN_FUTURE && !name().startsWith("BLOCKING");
  }

  private record Steering(Drive drive) implements Behavior {
    @Override
    public Status tick(Frame frame, boolean starting) {
      return drive.steer();
    }

    @Override
    public void halt(Frame frame) {
      drive.stop();
    }
  }
}
