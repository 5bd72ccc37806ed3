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
    Optional<String> value = tree.valueOf(port).map(Text::value);
    return value.isEmpty() || port.key().isEmpty()
        ? port.toString()
        : port(port, "{" + port.key().get() + ": " + value.get() + "}");
  }

  /** A name with a space is made up for a key that a script uses, and would tell people nothing. */
  public static String port(PortInfo port, String value) {
    return port.name().contains(" ") && port.key().isPresent() ? value : port.name() + "=" + value;
  }
}
