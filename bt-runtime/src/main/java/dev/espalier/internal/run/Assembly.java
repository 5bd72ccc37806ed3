package dev.espalier.internal.run;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Decider;
import dev.espalier.internal.state.Discard;
import dev.espalier.internal.state.Readers;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Deadline;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;
import java.util.List;
import java.util.Objects;

/** What a node's kind is given to build its step from: its children, ports and slots. */
public final class Assembly {
  public final Assembler assembler;
  public final Site site;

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

  public Schema.Slots slots() {
    return assembler.schema.of(site);
  }

  /** Reserves slots that the node sets afresh in each run, before it reads them. */
  public Schema.Slots progress() {
    return assembler.schema.of(site, Schema.Content.PROGRESS);
  }

  /** Is for a parent that does not try its children from left to right, or outlives a failure. */
  public Decider decider() {
    return Decider.of(site, assembler.schema);
  }

  /** Gives the lambda, or the like, that the DSL method was given. */
  public <T> T code(Class<T> type) {
    return type.cast(Objects.requireNonNull(site.plan.code()));
  }

  /** Gives the port of the user's lambda, which in a shared program is each tree's own. */
  @SuppressWarnings("unchecked") // The DSL method that took the lambda vouches for its type.
  public <T> InPort<T> lambda() {
    return (InPort<T>) Readers.fixed(code(Object.class));
  }

  public Branch child(int index) {
    return new Branch(site.children[index].id, assembler.stepOf(site.children[index]));
  }

  public List<Branch> children() {
    Branch[] all = new Branch[site.children.length];
    for (int i = 0; i < all.length; i++) {
      all[i] = child(i);
    }
    return List.of(all);
  }

  /** Binds an input. One that is not wired never has a value. */
  public <T> InPort<T> input(String name) {
    PortUse port = site.plan.port(name);
    return port == null ? Readers.absent(name) : input(port);
  }

  @SuppressWarnings("unchecked") // The typed method that wired the port vouches for its type.
  public <T> InPort<T> input(PortUse port) {
    InPort<T> input = (InPort<T>) assembler.answers.input(this, port);
    return assembler.events.traced() && Answers.isSupplied(site.plan, port)
        ? new Traced.Supplied<>(site.number, site.plan.ports().indexOf(port), input)
        : input;
  }

  /** Reserves a timer. */
  public Deadline deadline() {
    return assembler.answers.deadline(this);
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
}
