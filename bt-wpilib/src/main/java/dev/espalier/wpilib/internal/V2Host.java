package dev.espalier.wpilib.internal;

import dev.espalier.TreeBuilder;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * A tree as a v2 command. Like a composition, it holds the subsystems and calls its commands
 * itself, because the scheduler would put off each of them to the end of the loop.
 *
 * @param <S> the type of subsystems
 */
public final class V2Host<S> {
  final Handovers handovers;
  private final V2Api<?, S> api;
  private final Routine routine;
  private final Set<S> held;
  private final boolean mayNeedMore;

  /** A subsystem that nothing else requires, so its holder is the composition around the tree. */
  private final S tracer;

  public V2Host(
      V2Api<?, S> api,
      TreeBuilder builder,
      LongSupplier micros,
      Class<S> subsystems,
      S tracer,
      boolean proxying) {
    this.api = api;
    this.tracer = tracer;
    routine = new Routine(builder, micros, this);
    Requirements<S> known = routine.findRequirements(subsystems);
    held = known.held(proxying);
    mayNeedMore = proxying || !known.areComplete();
    handovers = new Handovers(routine.tree().definition());
    var unused = routine.tree().attach(handovers);
  }

  public Routine routine() {
    return routine;
  }

  /** Gives the subsystems that the tree is known to need. */
  public Set<S> held() {
    return held;
  }

  /** Gives the command's requirements, from those that it has declared. */
  public Set<S> requirements(Set<S> declared, boolean composed) {
    held.addAll(declared);
    if (!composed || !mayNeedMore) {
      return declared;
    }
    Set<S> traced = new HashSet<>(declared);
    traced.add(tracer);
    return traced;
  }

  /** Says whether the tree has a subsystem already. To ask the scheduler for it would cancel it. */
  boolean has(Object subsystem, Object holder) {
    return held.contains(subsystem)
        || holder.equals(api.requiring(tracer))
        || (routine.outerHost() instanceof V2Host<?> outer && outer.has(subsystem, holder));
  }
}
