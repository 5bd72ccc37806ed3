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
 * Runs a tree as a v3 command of WPILib 2027, for an auto chooser or a button.
 *
 * <pre>{@code
 * Command auto = TreeCommand.of(sequence(drive.moveTo(TABLE), arm.raise()));
 * }</pre>
 *
 * <p>Each time that it is scheduled, the tree starts from the beginning, on the robot's clock. It
 * ends when the tree succeeds or fails. Cancelling it, or disabling the robot, halts the tree.
 */
public final class TreeCommand implements Command {
  private final TickingCommand ticker;
  private final Set<Mechanism> requirements;

  private TreeCommand(TreeBuilder builder, boolean proxying, Mechanism... more) {
    ticker = new TickingCommand(builder);
    Triggers.makeNow(ticker.routine.tree().definition());
    Set<Mechanism> held = ticker.routine.findRequirements(Mechanism.class).held(proxying);
    held.addAll(List.of(more));
    requirements = Collections.unmodifiableSet(held);
  }

  /**
   * Makes a command that runs a tree. Like a composition, it requires all that its nodes do for its
   * whole run.
   *
   * <pre>{@code
   * Command auto = TreeCommand.of(sequence(drive.moveTo(TABLE), arm.raise()));
   * }</pre>
   *
   * @param more mechanisms to require besides
   * @throws dev.espalier.WiringException if the tree is miswired
   */
  public static TreeCommand of(Node root, Mechanism... more) {
    return of(Tree.builder(root), more);
  }

  /**
   * Makes a command that runs a tree which has keys to set, or listeners. It requires all that its
   * nodes do for its whole run. The builder's clock is replaced.
   *
   * <pre>{@code
   * Command auto = TreeCommand.of(Tree.builder(drive.moveTo(GOAL)).set(GOAL, TABLE));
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
   * Command teleop = TreeCommand.proxying(arm.pick(TABLE).forceSuccess().repeatForever());
   * }</pre>
   */
  public static TreeCommand proxying(Node root) {
    return proxying(Tree.builder(root));
  }

  /**
   * Makes a command that runs a tree which has keys to set, or listeners, and whose commands each
   * hold what they require only while they run. In between, default commands have it. The builder's
   * clock is replaced.
   *
   * <pre>{@code
   * Command teleop = TreeCommand.proxying(Tree.builder(drive.moveTo(GOAL)).set(GOAL, TABLE));
   * }</pre>
   */
  public static TreeCommand proxying(TreeBuilder builder) {
    return new TreeCommand(builder, true);
  }

  /**
   * Makes a node of a command that you have already.
   *
   * <pre>{@code
   * static Node afterRaising(ArmNodes arm, Command followPath) {
   *   return sequence(arm.raise(), TreeCommand.node(followPath));
   * }
   * }</pre>
   */
  public static Node node(Command command) {
    return GivenCommand.ofV3(command, command.name(), () -> adapt(command));
  }

  /**
   * Makes one run of a command inside a tree. Generated nodes call this; for a command of your own,
   * use {@link #node}.
   */
  public static Activity adapt(Command command) {
    return new ChildCommand(command);
  }

  /**
   * Says how the tree is doing: IDLE before the first run, RUNNING, and then its result. It is
   * FAILURE if the command was cut short.
   */
  public Status status() {
    return ticker.routine.status();
  }

  /** Gives the tree, for its keys and {@link Tree#explain}. Only this command may tick it. */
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
