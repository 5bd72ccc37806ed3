package dev.espalier.processor.types;

import dev.espalier.spi.CommandNode;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** The names of WPILib's types, in each release that {@code bt-wpilib} has a bridge to. */
public final class Wpilib {
  /** Where the unit types are, and Epilogue's annotations. */
  public static final List<String> ROOTS = List.of("edu.wpi.first", "org.wpilib");

  private static final List<Bridge> BRIDGES =
      List.of(
          new Bridge("edu.wpi.first.wpilibj2.command", "frc2026", CommandNode.Deferred.class),
          new Bridge("org.wpilib.command2", "command2", CommandNode.Deferred.class),
          new Bridge("org.wpilib.command3", "command3", CommandNode.class));

  private Wpilib() {}

  /**
   * The bridge to one kind of command.
   *
   * @param commands WPILib's package
   * @param name the last part of the bridge's package
   * @param marker what the node's class implements
   */
  public record Bridge(String commands, String name, Class<?> marker) {
    /** Names the class whose {@code adapt} runs such a command. */
    public String adapter() {
      return "dev.espalier.wpilib." + name + ".TreeCommand";
    }
  }

  /** Finds the bridge for a type, if that is one of WPILib's commands. */
  public static Optional<Bridge> bridgeFor(Scope scope, TypeMirror type) {
    return BRIDGES.stream().filter(each -> scope.isA(type, each.commands + ".Command")).findFirst();
  }

  /** Finds the bridge that has this adapter class. */
  public static Optional<Bridge> bridgeWith(CharSequence adapter) {
    return BRIDGES.stream().filter(each -> each.adapter().contentEquals(adapter)).findFirst();
  }
}
