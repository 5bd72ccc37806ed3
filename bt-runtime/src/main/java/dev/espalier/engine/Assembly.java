package dev.espalier.engine;

import dev.espalier.ports.Cell;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;
import java.util.Arrays;
import java.util.List;

/** What a node's logic is given to build its step from: its children, ports and slots. */
public final class Assembly {
  final Assembler assembler;
  final Site site;

  Assembly(Assembler assembler, Site site) {
    this.assembler = assembler;
    this.site = site;
  }

  public int id() {
    return site.id;
  }

  public Plan plan() {
    return site.plan;
  }

  public Slots slots() {
    return assembler.slots;
  }

  public Branch child(int index) {
    return assembler.branch(site.children[index]);
  }

  public List<Branch> children() {
    return Arrays.stream(site.children).map(assembler::branch).toList();
  }

  /** Binds an input. One that is not wired never has a value. */
  @SuppressWarnings("unchecked") // The typed method that wired the port vouches for its type.
  public <T> InPort<T> input(String name) {
    PortUse port = site.plan.port(name);
    return port == null ? Readers.absent(name) : Readers.of((Source<T>) port.source(), assembler);
  }

  /** Binds an output. One that is not wired drops what it is given. */
  public <T> OutPort<T> output(String name) {
    return site.plan.port(name) == null ? new Discard<>() : cell(name);
  }

  /** Binds a port that is wired to a key. */
  @SuppressWarnings("unchecked") // As for inputs.
  public <T> Cell<T> cell(String name) {
    PortUse port = site.plan.port(name);
    if (port != null && port.source() instanceof KeySpec<?> key) {
      return assembler.cell((KeySpec<T>) key);
    }
    throw new IllegalArgumentException(
        site.plan.name() + " has no port '" + name + "' that is wired to a key");
  }

  Step specialise(Step step, Object data) {
    return assembler.specialise(step, data);
  }
}
