package dev.espalier.internal.action;

import dev.espalier.Input;
import dev.espalier.Output;
import dev.espalier.internal.life.Roster;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Assembler;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.KeySlot;
import dev.espalier.internal.state.NumberCell;
import dev.espalier.internal.state.Primitive;
import dev.espalier.internal.state.Readers;
import dev.espalier.internal.state.ReferenceCell;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Hooks;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;
import dev.espalier.ports.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts an action's step together: held inputs, live ports, actuators, hooks and the work. */
public final class ActionAssembly {
  private static final Hooks NO_HOOKS = new Hooks() {};

  private final Assembly assembly;
  private final Plan plan;
  private final List<Preparation> preparations = new ArrayList<>();
  private final List<Tap> taps = new ArrayList<>();
  private final Map<String, InPort<?>> held = new HashMap<>();
  private int laneSlots;

  public ActionAssembly(Assembly assembly) {
    this.assembly = assembly;
    this.plan = assembly.plan();
  }

  /** Binds an input. A held one keeps, for the whole run, the value that it had at the start. */
  @SuppressWarnings("unchecked") // A port has one type.
  public <T> InPort<T> input(String name) {
    PortUse port = plan.port(name);
    if (port == null || !port.held() || port.source() instanceof Source.Constant) {
      return assembly.input(name);
    }
    InPort<?> kept = held.get(name);
    if (kept == null) {
      kept = hold(port);
      held.put(name, kept);
    }
    return (InPort<T>) kept;
  }

  private InPort<Object> hold(PortUse port) {
    InPort<Object> from = assembly.input(port.name());
    if (port.mode() == PortUse.Mode.READ_OPTIONAL) {
      Cell<Object> cell = new ReferenceCell<>(port.name(), laneSlot(false), KeySlot.SILENT);
      preparations.add(new CopyIfSet(from, cell));
      return cell;
    }
    Primitive primitive = primitiveOf(port.source());
    Cell<Object> cell =
        primitive == null
            ? new ReferenceCell<>(port.name(), laneSlot(false), KeySlot.SILENT)
            : new NumberCell(
                port.name(),
                primitive,
                laneSlot(true),
                assembly.slots().add(Schema.Array.BYTES, Schema.Content.JOB),
                KeySlot.SILENT);
    preparations.add(new Copy<>(from, cell));
    return cell;
  }

  private record CopyIfSet(InPort<Object> from, Cell<Object> to) implements Preparation {
    @Override
    public void apply(Run run) {
      Optional<Object> value = from.find(run);
      if (value.isPresent()) {
        to.set(run, value.get());
      } else {
        to.unset(run);
      }
    }
  }

  private static @Nullable Primitive primitiveOf(Source<?> source) {
    if (source instanceof Source.SuppliedDouble) {
      return Primitive.DOUBLE;
    }
    KeySpec<?> key = source instanceof Source.Mapped ? null : source.key();
    return key == null ? null : Primitive.of(key.viewedAs());
  }

  public <T> OutPort<T> output(String name) {
    return assembly.output(name);
  }

  /** Binds a handle, new for each run, through which any thread may read an input. */
  public <T> InPort<Input<T>> liveInput(String name) {
    return tap(Tap.in(this.<T>input(name), assembly.slots().jobVariable()));
  }

  /** Binds a handle, new for each run, through which any thread may write an output. */
  public <T> InPort<Output<T>> liveOutput(String name) {
    return tap(Tap.<T>out(assembly.output(name), assembly.slots().jobVariable()));
  }

  private <H> InPort<H> tap(Tap.Opening<H> tap) {
    // Not in a lane: a condition has none, and would overwrite what a running action holds.
    Cell<H> handle =
        new ReferenceCell<>(
            "handle",
            assembly.slots().add(Schema.Array.REFERENCES, Schema.Content.JOB),
            KeySlot.SILENT);
    preparations.add(new Tap.Open<>(tap, handle));
    taps.add(tap);
    return handle;
  }

  /** Makes work that keeps an object of its own for each run. */
  public Work jobs(Job.Starter starter) {
    return new Job.Runner(assembly.id(), starter, assembly.slots().jobVariable());
  }

  /** Finishes a condition's step, which needs preparing only if it has live ports. */
  public Step question(Step step) {
    return taps.isEmpty() ? step : build(new Asking(step), NO_HOOKS, Failures.NONE);
  }

  private record Asking(Step question) implements Work {
    @Override
    public int start(Run run) {
      return question.tick(run);
    }
  }

  /** Finishes the step. Bind all ports first. */
  public Step build(Work work, Hooks hooks, Failures failures) {
    return build(work, hooks, failures, true);
  }

  public Step build(Work work) {
    return build(work, NO_HOOKS, Failures.NONE);
  }

  /** Finishes the step of a stand-in, which drives nothing and so disturbs no other tree. */
  public Step standIn(Work work, Failures failures) {
    return build(work, NO_HOOKS, failures, false);
  }

  /**
   * Makes the step of a stand-in that claims nothing, as it is told whom to halt and when to wait.
   */
  public Step told(Preparation preparation, Work work) {
    return new ActionStep(
        assembly.id(),
        work,
        NO_HOOKS,
        preparation,
        StandIn.CAUSES,
        Stops.of(assembly.id(), plan, work, NO_HOOKS),
        null,
        plan.has(Trait.INSTANT),
        plan.has(Trait.RESTARTABLE),
        false);
  }

  /** Finishes the step of a decorator that holds its claims for the whole run of its child. */
  public Step holding(Step child) {
    Subject subject = claim(assembly.assembler.answers.drives());
    return new UsesStep(
        assembly.id(), child, Preparation.apart(preparations, assembly.assembler), subject);
  }

  private Step build(Work work, Hooks hooks, Failures failures, boolean real) {

    boolean mayWait =
        plan.has(Trait.BLOCKING) || plan.has(Trait.SLOW_STOP) || Actuators.mayHold(plan);
    Subject subject = mayWait ? claim(real) : null;
    Work tapped = taps.isEmpty() ? work : new Tap.Tapped(work, List.copyOf(taps));
    boolean noted = assembly.assembler.events.traced() && Answers.isAsked(plan);
    return new ActionStep(
        assembly.id(),
        noted ? new Work.Noted(assembly.site.number, tapped) : tapped,
        hooks,
        Preparation.apart(preparations, assembly.assembler),
        failures,
        Stops.of(assembly.id(), plan, tapped, hooks),
        subject,
        plan.has(Trait.INSTANT),
        plan.has(Trait.RESTARTABLE),
        mayWait);
  }

  private Subject claim(boolean real) {
    Actuators actuators = Actuators.of(assembly);
    List<Subject.Part> parts = new ArrayList<>();
    Set<Object> owners = new HashSet<>();
    for (Claim claim : plan.claims()) {
      Object staticOwner = claim.staticOwner();
      InPort<?> owner = staticOwner == null ? input(claim.ownerPort()) : Readers.fixed(staticOwner);
      List<InPort<?>> arguments = new ArrayList<>(0);
      for (String port : claim.arguments()) {
        arguments.add(input(port));
      }
      parts.add(
          new Subject.Part(
              owner,
              claim.actuator(),
              List.copyOf(arguments),
              claim.hasFixedArguments(plan) ? claim.which(plan) : null,
              actuators.names.isTreeWide(claim)));
      for (Object sharer : actuators.names.sharers(claim)) {
        // Another tree may reach the actuator through any of them.
        parts.add(
            new Subject.Part(Readers.fixed(sharer), claim.actuator(), List.of(), List.of(), true));
      }
      if (real && owners.add(claim.whose(plan))) {
        join(claim, owner);
      }
    }
    Variable<List<Object>> named = plan.has(Trait.ACTIVITY) ? assembly.slots().jobVariable() : null;
    if (named != null) {
      preparations.add(new Forget(named));
    }
    preparations.addAll(actuators.takenBy(assembly.site));
    return new Subject(input(PortUse.TARGET), List.copyOf(parts), named, actuators, real);
  }

  private record Forget(Variable<List<Object>> named) implements Preparation {
    @Override
    public void apply(Run run) {
      named.set(run, null);
    }
  }

  /** Lets other trees know that this one drives the claim's owner. */
  private void join(Claim claim, InPort<?> owner) {
    Assembler assembler = assembly.assembler;
    if (claim.owner(plan) instanceof Source.Constant<?> fixed) {
      assembler.fixedOwners.add(fixed.value());
    } else {
      Map<Object, Integer> slots = Actuators.of(assembly).lastOwnerSlots;
      Object whose = claim.whose(plan);
      Integer slot = slots.get(whose);
      if (slot == null) {
        slot = assembly.slots().add(Schema.Array.REFERENCES, Schema.Content.CACHE);
        slots.put(whose, slot);
      }
      preparations.add(new Join(owner, slot));
    }
  }

  /** Joins the object that a port gives, unless it is the one that the port gave last time. */
  private record Join(InPort<?> owner, int lastSlot) implements Preparation {
    static {
      Preload.classes(Holders.class);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
    public void apply(Run run) {
      Object object = owner.get(run);
      if (object != run.references[lastSlot]) {
        Roster.join(run, object, run.references[lastSlot] == null);
        run.references[lastSlot] = object;
      }
    }
  }

  private int laneSlot(boolean number) {
    Schema.Array array = number ? Schema.Array.NUMBERS : Schema.Array.REFERENCES;
    return plan.children().isEmpty()
            && !assembly.site.inCleanUp
            && !Actuators.of(assembly).isRemembered(assembly.site)
        ? assembly.slots().inLane(assembly.site.lane, laneSlots++, array)
        : assembly.slots().add(array, Schema.Content.JOB);
  }
}
