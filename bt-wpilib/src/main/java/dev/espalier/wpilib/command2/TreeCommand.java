package dev.espalier.wpilib.command2;

import dev.espalier.Activity;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.wpilib.internal.GivenCommand;
import dev.espalier.wpilib.internal.Routine;
import dev.espalier.wpilib.internal.V2Activity;
import dev.espalier.wpilib.internal.V2Host;
import java.util.List;
import java.util.Set;
import org.wpilib.command2.Command;
import org.wpilib.command2.CommandScheduler;
import org.wpilib.command2.Subsystem;
import org.wpilib.system.RobotController;

/**
 * Runs a tree as a v2 command of WPILib 2027, for an auto chooser or a button.
 *
 * <pre>{@code
 * Command auto = TreeCommand.of(sequence(drive.moveTo(TABLE), arm.raise()));
 * }</pre>
 *
 * <p>Each time that it is scheduled, the tree starts from the beginning, on the robot's clock. It
 * ends when the tree succeeds or fails. Interrupting it, as disabling does, halts the tree.
 */
public final class TreeCommand extends Command {
  private final V2Host<Subsystem> host;
  private final Routine routine;

  private TreeCommand(TreeBuilder builder, boolean proxying, Subsystem... more) {
    host =
        new V2Host<>(
            Api.INSTANCE,
            builder,
            RobotController::getTime,
            Subsystem.class,
            new Subsystem() {},
            proxying);
    routine = host.routine();
    addRequirements(host.held());
    addRequirements(List.of(more));
    setName(routine.name());
  }

  /**
   * Makes a command that runs a tree. Like a composition, it requires all that its nodes do for its
   * whole run.
   *
   * <pre>{@code
   * Command auto = TreeCommand.of(sequence(drive.moveTo(TABLE), arm.raise()));
   * }</pre>
   *
   * @param more subsystems to require besides
   * @throws dev.espalier.WiringException if the tree is miswired
   */
  public static TreeCommand of(Node root, Subsystem... more) {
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
  public static TreeCommand of(TreeBuilder builder, Subsystem... more) {
    return new TreeCommand(builder, false, more);
  }

  /**
   * Makes a command whose commands each hold their subsystems only while they run, as with {@code
   * asProxy()}. In between, default commands have them.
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
    return GivenCommand.ofV2(command, command.getName(), () -> adapt(command));
  }

  /**
   * Makes one run of a command inside a tree. Generated nodes call this; for a command of your own,
   * use {@link #node}.
   */
  public static Activity adapt(Command command) {
    return new V2Activity<>(Api.INSTANCE, command);
  }

  /**
   * Says how the tree is doing: IDLE before the first run, RUNNING, and then its result. It is
   * FAILURE if the command was cut short.
   */
  public Status status() {
    return routine.status();
  }

  /** Gives the tree, for its keys and {@link Tree#explain}. Only this command may tick it. */
  public Tree tree() {
    return routine.tree();
  }

  @Override
  public Set<Subsystem> getRequirements() {
    return host.requirements(
        super.getRequirements(), CommandScheduler.getInstance().isComposed(this));
  }

  @Override
  public void initialize() {
    routine.start();
    routine.step();
  }

  @Override
  public void execute() {
    routine.step();
  }

  @Override
  public boolean isFinished() {
    return !routine.isRunning();
  }

  @Override
  public void end(boolean interrupted) {
    routine.interrupt();
  }
}
