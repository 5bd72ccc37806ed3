package dev.espalier.wpilib.frc2026;

import dev.espalier.Activity;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.wpilib.internal.GivenCommand;
import dev.espalier.wpilib.internal.Routine;
import dev.espalier.wpilib.internal.V2Activity;
import dev.espalier.wpilib.internal.V2Host;
import edu.wpi.first.wpilibj.RobotController;
import edu.wpi.first.wpilibj2.command.Command;
import edu.wpi.first.wpilibj2.command.CommandScheduler;
import edu.wpi.first.wpilibj2.command.Subsystem;
import java.util.List;
import java.util.Set;

/**
 * A tree as a command of WPILib 2026, for an auto chooser or a button.
 *
 * <pre>{@code
 * Command auto = TreeCommand.of(sequence(drive.forward(2.0), shooter.shoot()));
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
   * Makes a command that, like a composition, requires all that its nodes do for its whole run.
   *
   * @param more subsystems to require besides
   * @throws dev.espalier.WiringException if the tree is miswired
   */
  public static TreeCommand of(Node root, Subsystem... more) {
    return of(Tree.builder(root), more);
  }

  /**
   * Does the same for a tree that has keys to set, or listeners. The builder's clock is replaced.
   *
   * <pre>{@code
   * TreeCommand.of(Tree.builder(root).set(LEVEL, 4))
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
   * TreeCommand.node(new PathPlannerAuto("Left"))
   * }</pre>
   */
  public static Node node(Command command) {
    return GivenCommand.ofV2(command, command.getName(), () -> adapt(command));
  }

  /** {@return one run of a command in a tree; generated nodes call this} */
  public static Activity adapt(Command command) {
    return new V2Activity<>(Api.INSTANCE, command);
  }

  /** {@return IDLE before the first run, RUNNING, and then the result; FAILURE if interrupted} */
  public Status status() {
    return routine.status();
  }

  /** {@return the tree, for its keys and {@link Tree#explain}; only this command may tick it} */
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
