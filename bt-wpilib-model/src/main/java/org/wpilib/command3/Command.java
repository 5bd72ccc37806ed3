package org.wpilib.command3;

import java.util.Set;

/** Models a v3 command. */
public interface Command {
  void run(Coroutine coroutine);

  default void onCancel() {}

  String name();

  Set<Mechanism> requirements();

  default int priority() {
    return 0;
  }
}
