package dev.espalier.wpilib.command3;

import dev.espalier.Activity;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.wpilib.internal.GivenCommand;
import dev.espalier.wpilib.internal.Triggers;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.wpilib.command3.Command;
import org.wpilib.command3.Coroutine;
import org.wpilib.command3.Mechanism;
import org.wpilib.command3.Scheduler;

/**
 * A tree as a v3 command of WPILib 2027, for an auto chooser or a button.
 *
 * <pre>{@code
 * Command auto = TreeCommand.of(sequence(drive.forward(2.0), shooter.shoot()));
 * }</pre>
 *
 * <p>Each time that it is scheduled, the tree starts from the beginning, on the robot's clock. It
 * ends when the tree succeeds or fails. Cancelling it, or disabling the robot, halts the tree.
 */
public final class TreeCommand implements Command {
  private final Ticker ticker;
  private final Set<Mechanism> requirements;

  private TreeCommand(TreeBuilder builder, boolean proxying, Mechanism... more) {
    ticker = new Ticker(builder);
    Triggers.makeNow(ticker.routine.tree().definition());
    Set<Mechanism> held = ticker.routine.findRequirements(Mechanism.class).held(proxying);
    held.addAll(List.of(more));
    requirements = Collections.unmodifiableSet(held);
  }

  /**
   * Makes a command that, like a composition, requires all that its nodes do for its whole run.
   *
   * @param more mechanisms to require besides
   * @throws dev.espalier.WiringException if the tree is miswired
   */
  public static TreeCommand of(Node root, Mechanism... more) {
    return of(Tree.builder(root), more);
  }

  /**
   * Does the same for a tree that has keys to set, or listeners. The builder's clock is replaced.
   *
   * <pre>{@code
   * TreeCommand.of(Tree.builder(root).set(LEVEL, 4))
   * }</pre>
   */
  public static TreeCommand of(TreeBuilder builder, Mechanism... more) {
    return new TreeCommand(builder, false, more);
  }

  /**
   * Makes a command whose commands each hold their mechanisms only while they run, as those that a
   * coroutine awaits do. In between, default commands have them.
   *
   * <pre>{@code
   * teleop.whileTrue(TreeCommand.proxying(collectAndScore.forceSuccess().repeatForever()));
   * }</pre>
   */
  public static TreeCommand proxying(Node root) {
    return proxying(Tree.builder(root));
  }

  /** Does the same for a tree that has keys to set, or listeners. */
  public static TreeCommand proxying(TreeBuilder builder) {
    return new TreeCommand(builder, true);
  }

  /**
   * Makes a node of a command that you have already.
   *
   * <pre>{@code
   * TreeCommand.node(elevator.idle())
   * }</pre>
   */
  public static Node node(Command command) {
    return GivenCommand.ofV3(command, command.name(), () -> adapt(command));
  }

  /** {@return one run of a command in a tree; generated nodes call this} */
  public static Activity adapt(Command command) {
    return new ChildCommand(command);
  }

  /** {@return IDLE before the first run, RUNNING, and then the result; FAILURE if cancelled} */
  public Status status() {
    return ticker.routine.status();
  }

  /** {@return the tree, for its keys and {@link Tree#explain}; only this command may tick it} */
  public Tree tree() {
    return ticker.routine.tree();
  }

  @Override
  public void run(Coroutine coroutine) {
    Scheduler scheduler = coroutine.scheduler();
    ticker.start(scheduler);
    while (scheduler.isRunning(ticker)) {
      coroutine.yield();
    }
    if (ticker.wasCutShort()) {
      // To return would count as completing. This call never returns.
      scheduler.cancel(this);
    }
  }

  @Override
  public void onCancel() {
    ticker.parentCancelled();
  }

  @Override
  public String name() {
    return ticker.routine.name();
  }

  @Override
  public Set<Mechanism> requirements() {
    return requirements;
  }

  @Override
  public String toString() {
    return name();
  }
}
