package dev.espalier.wpilib.example;

import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitUntil;
import static java.time.Duration.ofSeconds;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.debug.TreeTelemetry;
import dev.espalier.wpilib.frc2026.TreeCommand;
import edu.wpi.first.wpilibj2.command.Command;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** The routines of docs/frc.md. */
final class Autos {
  private Autos() {}

  static Command collectAndScore(Intake subsystem) {
    IntakeNodes intake = IntakeNodes.of(subsystem);
    Node routine =
        sequence(
            fallback(intake.hasPiece(), intake.collect().timeout(ofSeconds(2)).retry(2)),
            intake.eject(1.0).forAtMost(ofSeconds(1)));
    return TreeCommand.of(routine);
  }

  static Command teleop(Intake subsystem, BooleanSupplier button) {
    IntakeNodes intake = IntakeNodes.of(subsystem);
    Node cycle =
        sequence(
            waitUntil(button),
            intake.collect().timeout(ofSeconds(2)),
            intake.eject(1.0).forAtMost(ofSeconds(1)));
    return TreeCommand.proxying(cycle.forceSuccess().repeatForever());
  }

  static Command watched(Node routine, BiConsumer<String, String> dashboard) {
    return TreeCommand.of(Tree.builder(routine).listener(TreeTelemetry.to("Auto", dashboard)));
  }
}
