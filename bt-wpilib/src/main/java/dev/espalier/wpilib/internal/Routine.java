package dev.espalier.wpilib.internal;

import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.internal.life.Backstage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A tree that a scheduler starts, steps once in each loop, and may interrupt. */
public final class Routine {
  private static final ThreadLocal<@Nullable Routine> TICKING = new ThreadLocal<>();

  private final Tree tree;
  private final Object host;
  private final IdentityHashMap<Object, Object> actuators = new IdentityHashMap<>();
  private @Nullable Routine outer;
  private Status status = Status.IDLE;
  private Status result = Status.IDLE;
  private boolean ticking;
  private boolean drivesUnforeseen;

  /**
   * Builds the tree.
   *
   * @param micros the robot's clock
   * @param host what the tree's commands run through
   */
  public Routine(TreeBuilder builder, LongSupplier micros, Object host) {
    this.tree = builder.clock(() -> micros.getAsLong() * 1000).build();
    this.host = host;
    var unused =
        tree.attach(
            new TreeListener() {
              @Override
              public void closed(Tree closed) {
                // The command then ends, where its next tick would have thrown.
                status = isRunning() ? Status.FAILURE : status;
              }
            });
  }

  /** Gives the host of the tree that this thread is ticking, for a command that starts in it. */
  public static <H> H host(Class<H> type, String command) {
    Routine routine = TICKING.get();
    if (routine == null || !type.isInstance(routine.host)) {
      throw new IllegalStateException(
          "the command "
              + command
              + " is in a tree that its scheduler does not run, so default commands would fight it and disabling would not stop it. Schedule TreeCommand.of(root), of the package for this kind of command, and do not tick the tree yourself.");
    }
    return type.cast(routine.host);
  }

  /** Looks for the subsystems that the tree needs. Call it once, before the first run. */
  public <S> Requirements<S> findRequirements(Class<S> subsystems) {
    Requirements<S> found = new Requirements<>(tree, subsystems);
    found.held(/* proxying= */ true).forEach(driven -> actuators.put(driven, driven));
    drivesUnforeseen = found.drivesUnforeseen();
    return found;
  }

  /**
   * Gives the actuators of a command that starts in the tree that this thread is ticking.
   *
   * <p>A tree that takes another's actuator stops that tree. Between two trees' commands it is for
   * the scheduler to decide, which ends only the one command, or refuses the other. So each tree
   * has actuators of its own for the subsystems that only its commands drive.
   */
  public static Collection<?> actuatorsFor(Set<?> subsystems) {
    Routine routine = TICKING.get();
    if (routine == null || routine.drivesUnforeseen) {
      return subsystems;
    }
    List<Object> own = new ArrayList<>(subsystems.size());
    subsystems.forEach(each -> own.add(routine.actuators.computeIfAbsent(each, InOneTree::new)));
    return own;
  }

  /** Gives the subsystem that one of {@link #actuatorsFor}'s results stands for. */
  static Object subsystemOf(Object actuator) {
    return actuator instanceof InOneTree own ? own.subsystem : actuator;
  }

  private static final class InOneTree {
    private final Object subsystem;

    InOneTree(Object subsystem) {
      this.subsystem = subsystem;
    }
  }

  /** Gives the host of the tree whose node is stepping this one, if there is such a tree. */
  @Nullable Object outerHost() {
    return outer == null ? null : outer.host;
  }

  public Tree tree() {
    return tree;
  }

  public String name() {
    return tree.definition().root().name();
  }

  /** Is RUNNING from the start until all has stopped, and FAILURE after an interruption. */
  public Status status() {
    return status;
  }

  public boolean isRunning() {
    return status == Status.RUNNING;
  }

  public boolean isTicking() {
    return ticking;
  }

  /** Makes ready for a run from the beginning. */
  public void start() {
    tree.reset();
    status = Status.RUNNING;
    result = Status.RUNNING;
  }

  /** Ticks the tree. Once that has finished, sees its slow stops and clean-ups to their end. */
  public void step() {
    if (!isRunning()) {
      return;
    }
    outer = TICKING.get();
    TICKING.set(this);
    ticking = true;
    try {
      if (result == Status.RUNNING) {
        result = tree.tick();
      }
      if (result != Status.RUNNING && isRunning() && tree.settle()) {
        status = result;
      }
    } catch (RuntimeException | Error bug) {
      status = Status.FAILURE;
      throw bug;
    } finally {
      ticking = false;
      TICKING.set(outer);
    }
  }

  /** Stops all that runs. No clean-up starts, since the subsystems are no longer the tree's. */
  public void interrupt() {
    if (isRunning()) {
      status = Status.FAILURE;
      if (!tree.isStopped()) {
        // Or explain() would blame a call that the robot's code never made.
        Backstage.api().run(tree).mailbox().stopReason = "its command was interrupted or disabled";
      }
      tree.requestStop();
    }
  }
}
