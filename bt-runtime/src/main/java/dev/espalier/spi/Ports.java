package dev.espalier.spi;

import dev.espalier.Input;
import dev.espalier.Output;
import dev.espalier.internal.action.ActionAssembly;
import dev.espalier.internal.model.PortUse;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;

/**
 * Looks up a generated node's ports by name, once, so that its {@link Call} need not do so on each
 * tick. Only generated code uses it, as here:
 *
 * <pre>{@code
 * this(ports.target(), ports.input("goal"), ports.input("speed"));
 * }</pre>
 */
public final class Ports {
  private final ActionAssembly assembly;

  Ports(ActionAssembly assembly) {
    this.assembly = assembly;
  }

  /** {@return the port that gives the object to call} */
  public <T> InPort<T> target() {
    return assembly.input(PortUse.TARGET);
  }

  /** {@return an input; read an optional one with {@link InPort#find}} */
  public <T> InPort<T> input(String name) {
    return assembly.input(name);
  }

  /** {@return an output, which drops its values if it is not wired} */
  public <T> OutPort<T> output(String name) {
    return assembly.output(name);
  }

  /** {@return the port that gives an action the argument for an {@link Input} parameter} */
  public <T> InPort<Input<T>> liveInput(String name) {
    return assembly.liveInput(name);
  }

  /** {@return the port that gives an action the argument for an {@link Output} parameter} */
  public <T> InPort<Output<T>> liveOutput(String name) {
    return assembly.liveOutput(name);
  }
}
