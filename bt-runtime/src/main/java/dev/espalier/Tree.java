package dev.espalier;

import dev.espalier.internal.life.Errand;
import dev.espalier.internal.life.Lifecycle;
import dev.espalier.internal.life.Pacer;
import dev.espalier.internal.life.Requests;
import dev.espalier.internal.life.Settling;
import dev.espalier.internal.life.Ticker;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.nodes.Timer;
import dev.espalier.internal.platform.ForcedStops;
import dev.espalier.internal.run.Inboxes;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * One running instance of a tree. Close it when you are done, which halts what still runs.
 *
 * <p>One thread uses a tree at a time. Any thread may call {@link #post}, {@link #send}, {@link
 * #drain}, {@link #requestStop}, {@link #pause}, {@link #resume}, {@link #wake}, {@link #attach}
 * and {@link #close}. What a node, hook or listener asks of its own tree takes effect before the
 * outer call returns.
 */
public final class Tree implements AutoCloseable {
  final Run run;
  private final TreeDefinition definition;

  Tree(TreeDefinition definition, Run run) {
    this.definition = definition;
    this.run = run;
  }

  /**
   * Checks a tree and makes an instance of it.
   *
   * @throws WiringException if it is miswired
   */
  public static Tree of(Node root) {
    return builder(root).build();
  }

  /** {@return a new instance of the definition} */
  public static Tree of(TreeDefinition definition) {
    return builder(definition).build();
  }

  /** {@return a builder that checks the tree, with the keys that it was given taken as set} */
  public static TreeBuilder builder(Node root) {
    return new TreeBuilder(Objects.requireNonNull(root, "the root is null"), null);
  }

  /** {@return a builder of instances of the definition} */
  public static TreeBuilder builder(TreeDefinition definition) {
    return new TreeBuilder(null, Objects.requireNonNull(definition, "the definition is null"));
  }

  /**
   * Ticks the root once. A tree that has finished starts afresh. One that is stopped runs nothing
   * and gives FAILURE; one that is paused runs nothing and gives RUNNING. An interrupt of this
   * thread ends the tick: it halts the tree, keeps the interrupt and gives FAILURE.
   *
   * @throws TickException if a node, hook or listener has a bug
   * @throws IllegalStateException if the tree is closed, or is already being ticked
   */
  public Status tick() {
    try {
      int status = Ticker.tick(run);
      return status == Codes.RUNNING ? Status.RUNNING : Codes.status(status);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Ticks once per period, without drift and early when woken, until the tree finishes or is
   * stopped, and what it halted has stopped and cleaned up. If the thread is interrupted, halts the
   * tree, keeps the interrupt and gives FAILURE.
   *
   * @throws TickException if a node, hook or listener has a bug
   */
  public Status run(Duration period) {
    return run(period, Defaults.INSTANCE);
  }

  /**
   * Runs as {@link #run(Duration)} does, but asks a condition before each tick. Once that fails, it
   * halts everything, clean-ups included, and gives FAILURE unless the root had finished.
   *
   * <pre>{@code
   * tree.run(Duration.ofMillis(20), this::opModeIsActive);
   * }</pre>
   *
   * @throws TickException if a node, hook or listener has a bug
   */
  public Status run(Duration period, BooleanSupplier keepGoing) {
    return run(period, keepGoing, Defaults.INSTANCE);
  }

  /**
   * Runs as {@link #run(Duration, BooleanSupplier)} does, and does something after each tick. That
   * might move a motor, so it is not done once the run has been cut short or the tree stopped.
   *
   * <pre>{@code
   * tree.run(Duration.ofMillis(20), this::opModeIsActive, telemetry::update);
   * }</pre>
   *
   * <p>Both are called between ticks, as the code in a loop of your own would be, so they may use
   * the tree. What either throws halts the tree, and is then thrown from here as it is.
   *
   * @throws TickException if a node, hook or listener has a bug
   */
  public Status run(Duration period, BooleanSupplier keepGoing, Runnable eachTick) {
    Objects.requireNonNull(keepGoing, "the condition is null");
    Objects.requireNonNull(eachTick, "what to do on each tick is null");
    if (period.isZero() || period.isNegative()) {
      throw new IllegalArgumentException("the period must be positive, not " + period);
    }

    try {
      return Codes.status(Pacer.run(run, Timer.nanosOf(period), keepGoing, eachTick));
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Does a tick that leaves the root alone: it polls the actions that are stopping, and goes on
   * with the clean-ups of halted nodes. A loop of your own calls it once the tree has finished or
   * was halted, as {@link #run} does.
   *
   * @return whether all of those are over
   * @throws TickException if one has a bug, or a stop passes its limit
   */
  public boolean settle() {
    try {
      return Settling.tick(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Halts what runs. The next tick starts afresh, but deliberate memory and all keys are kept.
   * {@linkplain Node#finallyRun Clean-ups} go on in the following ticks.
   */
  public void halt() {
    try {
      Requests.halt(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Halts what runs, lifts a stop, and forgets what nodes remember and what they wrote. What was
   * set from outside is put back, and so is a posted value that no node has replaced or unset. A
   * pause stays.
   */
  public void reset() {
    try {
      Requests.reset(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Lifts a stop, and keeps all keys and what {@code resumingSequence}, {@code runOnce} and the
   * like remember, so that the mission goes on from where those had got to.
   */
  public void rearm() {
    try {
      Requests.rearm(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Halts what runs, and waits for halted actions to stop and blocking ones to return, up to the
   * {@linkplain TreeBuilder#stopLimit stop limit}. Any thread may call it; closing again does
   * nothing.
   */
  @Override
  public void close() {
    try {
      Requests.close(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /** Writes a key before the next tick. Of several values for one key, the last counts. */
  public <T> void post(Key<T> key, T value) {
    Keys.post(run, key.spec(), value);
  }

  /**
   * Adds a value to the end of one of this tree's inboxes, and wakes {@link #run}. It never waits.
   * The value stays there, over any halt, pause, stop or reset, until a {@link Nodes#receive} or
   * {@link #drain} takes it.
   *
   * <pre>{@code
   * if (!tree.send(COMMANDS, command)) {
   *   reply("busy");
   * }
   * }</pre>
   *
   * @return false if the value was refused, because the inbox is full or the tree is closed
   * @throws IllegalArgumentException if no node of this tree reads the inbox
   */
  public <T> boolean send(Inbox<T> inbox, T value) {
    return Inboxes.send(run, inbox.spec, value);
  }

  /**
   * Empties an inbox: to drop commands that a stop has made stale, or to hand on those that {@link
   * #close} has left.
   *
   * @return the values that no node had taken, oldest first
   * @throws IllegalArgumentException if no node of this tree reads the inbox
   */
  public <T> List<T> drain(Inbox<T> inbox) {
    return Inboxes.drain(run, inbox.spec);
  }

  /**
   * Halts everything, and holds the tree until {@link #reset} or {@link #rearm}. No action starts
   * after this call.
   *
   * <p>The thread that ticks has the hooks run at once. Another thread does not wait: if no tick
   * takes its request within 200 ms, a stuck tick is interrupted and the hooks run on a new thread.
   */
  public void requestStop() {
    try {
      Requests.stop(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Freezes the tree's time, and halts the running actions as promptly as {@link #requestStop}
   * does. Parents keep their places.
   */
  public void pause() {
    try {
      Requests.pause(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Ends a pause. Of the actions that it halted, the restartable ones start again and the rest
   * fail.
   */
  public void resume() {
    try {
      Requests.resume(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Has a listener follow this tree from now until the handle is closed. Other instances of the
   * definition go on with code that has no trace of it.
   *
   * <pre>{@code
   * Attachment watching = agents.get(17).attach(Viewer.live());
   * }</pre>
   *
   * <p>The listener hears {@link TreeListener#attached}, and then how things stand: a start and a
   * RUNNING for each node that is running, and a pause or a stop that is in force. If it throws
   * there, so does this call, and the tree goes on without it.
   *
   * <p>Any thread may call this. It waits for a tick that is under way, up to the {@linkplain
   * TreeBuilder#stopLimit stop limit}. After that, or from one of the tree's own nodes, it returns,
   * and the listener is attached as that tick ends.
   *
   * @throws IllegalStateException if the tree is closed
   */
  public Attachment attach(TreeListener listener) {
    Objects.requireNonNull(listener, "the listener is null");
    if (!betweenTicks(() -> Listeners.add(this, listener))) {
      throw new IllegalStateException("this tree is closed, so no listener can follow it");
    }
    return new Attachment(this, listener);
  }

  /**
   * Gives the tree's state as a value, and leaves the tree as it is. Call it between ticks; another
   * thread waits for the tick under way. {@link TreeBuilder#restore} goes on from there, in another
   * process too.
   *
   * @throws IllegalStateException if the tree is closed, if one of its own nodes, hooks or
   *     listeners calls it, or if a node has written a value that has no {@linkplain
   *     TreeBuilder#codec codec}
   */
  public Snapshot save() {
    return Snapshot.of(this);
  }

  /** Has {@link #run} tick now, and not at the end of its period. */
  public void wake() {
    run.wake();
  }

  /** {@return whether the tree holds after a stop or a bug; if so, its stop hooks have run} */
  public boolean isStopped() {
    return Lifecycle.isStopped(run);
  }

  /** {@return whether {@link #pause} was called since the last {@link #resume}} */
  public boolean isPaused() {
    return Lifecycle.isPaused(run);
  }

  /** {@return the root's status: IDLE before the first tick and after a halt} */
  public Status status() {
    return status(definition.root());
  }

  /** {@return the node's status: IDLE until its parent's current run ticks it, and after a halt} */
  public Status status(NodeInfo node) {
    return Codes.status(Inspection.status(run, siteOf(node)));
  }

  /** {@return the status of a node that is used once in this tree} */
  public Status status(Node node) {
    return status(definition.node(node));
  }

  /** {@return the status of the only node with this name or path} */
  public Status status(String nameOrPath) {
    return status(definition.node(nameOrPath));
  }

  /** {@return the exception that made this action fail, while its status is that FAILURE} */
  public Optional<Throwable> failureCause(NodeInfo node) {
    return status(node) == Status.FAILURE
        ? Optional.ofNullable(Inspection.cause(run, node.site))
        : Optional.empty();
  }

  /**
   * {@return the same as {@link #failureCause(NodeInfo)}, for the only node with this name or path}
   */
  public Optional<Throwable> failureCause(String nameOrPath) {
    return failureCause(definition.node(nameOrPath));
  }

  /** {@return a port's present value, unless it is unset or would need a call of your supplier} */
  public Optional<Object> valueOf(PortInfo port) {
    return Optional.ofNullable(Inspection.peek(run, port.use.source()));
  }

  /**
   * Says why the tree failed, or what it is waiting for. It needs no listener. Call it between
   * ticks, and before {@link #halt} or {@link #close}, which leave every node IDLE.
   */
  public Explanation explain() {
    return new Explainer(this).explain();
  }

  /** {@return the tree's time in nanoseconds, which stands still during a tick and a pause} */
  public long nanoTime() {
    return run.nanoTime();
  }

  /** {@return the tree's values} */
  public Blackboard blackboard() {
    return new Blackboard(this);
  }

  /** {@return what this is an instance of} */
  public TreeDefinition definition() {
    return definition;
  }

  /** Gives false if the work will not be done, as the tree is closed. */
  boolean betweenTicks(Runnable work) {
    try {
      return Errand.runBetweenTicks(run, work);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /** Gives what the tree's caller gets for a fault. */
  RuntimeException exceptionFor(Fault fault) {
    if (ForcedStops.isOne(fault.thrown())) {
      return (RuntimeException) fault.attachTo(fault.thrown());
    }
    return reportOf(fault);
  }

  /** Gives what listeners are told of a fault. */
  TickException reportOf(Fault fault) {
    return new TickException(definition.nodes[fault.nodeNumber(definition.layout)], fault);
  }

  private Site siteOf(NodeInfo node) {
    if (node.id() >= definition.size() || !definition.nodes[node.id()].equals(node)) {
      throw new IllegalArgumentException(node + " is a node of another definition");
    }
    return node.site;
  }

  /** What {@code run} does where it is given no condition, or nothing to do after a tick. */
  private static final class Defaults implements BooleanSupplier, Runnable {
    static final Defaults INSTANCE = new Defaults();

    @Override
    public boolean getAsBoolean() {
      return true;
    }

    @Override
    public void run() {}
  }
}
