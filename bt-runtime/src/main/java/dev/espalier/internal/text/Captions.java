package dev.espalier.internal.text;

import dev.espalier.PortInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import java.util.Optional;

/** How statuses and ports are written wherever a node is shown. */
public final class Captions {
  private Captions() {}

  public static char symbol(Status status) {
    return switch (status) {
      case IDLE -> '.';
      case RUNNING -> '*';
      case SUCCESS -> '+';
      case FAILURE -> 'x';
      case SKIPPED -> '-';
    };
  }

  /** Gives a port and its value, as in {@code speed=0.8} or <code>goal={cup: Pose[1, 2]}</code>. */
  public static String port(Tree tree, PortInfo port) {
    Optional<Object> value = tree.valueOf(port);
    return value.isEmpty() || port.key().isEmpty()
        ? port.toString()
        : port(port, "{" + port.key().get() + ": " + Text.value(value.get()) + "}");
  }

  /** Leaves out a port's name if it has a space: the loader made it up for a script's key. */
  public static String port(PortInfo port, String value) {
    return port.name().contains(" ") && port.key().isPresent() ? value : port.name() + "=" + value;
  }
}
