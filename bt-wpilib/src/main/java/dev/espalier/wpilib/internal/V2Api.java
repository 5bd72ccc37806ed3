package dev.espalier.wpilib.internal;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the bridge calls of commands v2, whose releases have the same methods in other packages.
 *
 * @param <C> the type of commands
 * @param <S> the type of subsystems
 */
public interface V2Api<C, S> {
  String name(C command);

  Set<S> requirements(C command);

  void initialize(C command);

  /** Executes the command, and says whether it has finished. */
  boolean step(C command);

  void end(C command, boolean interrupted);

  void schedule(C command);

  void cancel(C command);

  @Nullable C requiring(S subsystem);

  /** Makes a command that requires these subsystems for another, and does nothing else. */
  C placeholder(C command, Set<S> subsystems, Lease lease);

  /** Hears what the scheduler does with a placeholder. */
  interface Lease {
    void granted();

    void revoked();

    boolean isWanted();
  }
}
