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
 * A behavior tree that you can run: it holds the state of each node and the value of each key.
 * Close it when you are done, which halts what still runs.
 *
 * <pre>{@code
 * try (Tree tree = Tree.of(sequence(drive.moveTo(TABLE), arm.raise()))) {
 *   Status result = tree.run(ofMillis(20));
 * }
 * }</pre>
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
   * Makes a tree from its root node, after checking how its keys are wired.
   *
   * <pre>{@code
   * Tree tree = Tree.of(sequence(drive.moveTo(TABLE), arm.raise()));
   * }</pre>
   *
   * @throws WiringException if it is miswired
   */
  public static Tree of(Node root) {
    return builder(root).build();
  }

  /**
   * Makes one more tree from a definition that is already checked. Each has its own state.
   *
   * <pre>{@code
   * TreeDefinition patrol = TreeDefinition.of(root);
   * Tree first = Tree.of(patrol);
   * Tree second = Tree.of(patrol);
   * }</pre>
   */
  public static Tree of(TreeDefinition definition) {
    return builder(definition).build();
  }

  /**
   * Starts to set up a tree that needs first values, listeners or other settings. The builder
   * checks the wiring, and takes the keys that it was given as set.
   *
   * <pre>{@code
   * Tree tree = Tree.builder(drive.moveTo(GOAL)).set(GOAL, DOCK).build();
   * }</pre>
   */
  public static TreeBuilder builder(Node root) {
    return new TreeBuilder(Objects.requireNonNull(root, "the root is null"), null);
  }

  /**
   * Starts to set up a tree from a definition that is already checked.
   *
   * <pre>{@code
   * Tree tree = Tree.builder(definition).set(GOAL, DOCK).build();
   * }</pre>
   */
  public static TreeBuilder builder(TreeDefinition definition) {
    return new TreeBuilder(null, Objects.requireNonNull(definition, "the definition is null"));
  }

  /**
   * Moves the tree on by one step, and gives the root's status. Call it once in each cycle of your
   * own loop. A tree that has finished starts afresh. One that is stopped runs nothing and gives
   * FAILURE; one that is paused runs nothing and gives RUNNING. An interrupt of this thread ends
   * the tick: it halts the tree, keeps the interrupt and gives FAILURE.
   *
   * <pre>{@code
   * if (tree.tick() == FAILURE) {
   *   System.out.println(tree.explain());
   * }
   * }</pre>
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
   * Ticks the tree once per period until it finishes or is stopped, and gives the result. The ticks
   * do not drift, and come early when the tree is {@linkplain #wake woken}. It returns once what
   * the tree halted has stopped and cleaned up. If the thread is interrupted, it halts the tree,
   * keeps the interrupt and gives FAILURE.
   *
   * <pre>{@code
   * Status result = tree.run(ofMillis(20));
   * }</pre>
   *
   * @throws TickException if a node, hook or listener has a bug
   */
  public Status run(Duration period) {
    return run(period, Defaults.INSTANCE);
  }

  /**
   * Ticks the tree once per period until it finishes, or until {@code keepGoing} is false. It asks
   * before each tick. Once the answer is false, it halts everything, clean-ups included, and gives
   * FAILURE unless the root had finished. The other rules are those of {@link #run(Duration)}.
   *
   * <pre>{@code
   * tree.run(ofMillis(20), this::opModeIsActive);
   * }</pre>
   *
   * @throws TickException if a node, hook or listener has a bug
   */
  public Status run(Duration period, BooleanSupplier keepGoing) {
    return run(period, keepGoing, Defaults.INSTANCE);
  }

  /**
   * Ticks the tree once per period while {@code keepGoing} is true, and calls {@code eachTick}
   * after each tick. That might move a motor, so it is not called once the run has been cut short
   * or the tree stopped. The other rules are those of {@link #run(Duration, BooleanSupplier)}.
   *
   * <pre>{@code
   * tree.run(ofMillis(20), this::opModeIsActive, telemetry::update);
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
   * Lets halted actions finish stopping and cleaning up, without ticking the root. It is one tick
   * that polls the actions that are stopping, and goes on with the clean-ups of halted nodes. A
   * loop of your own calls it once the tree has finished or was halted, as {@link #run} does.
   *
   * <pre>{@code
   * tree.halt();
   * while (!tree.settle()) {
   *   Thread.sleep(20);
   * }
   * }</pre>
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
   * Cuts short whatever is running, so that the next tick starts from the beginning. All keys are
   * kept, and so is what {@code runOnce}, {@code cooldown}, {@code resumingSequence} and the like
   * remember. {@linkplain Node#finallyRun Clean-ups} go on in the following ticks.
   *
   * <pre>{@code
   * tree.halt(); // a running moveTo gets its stop hook
   * }</pre>
   */
  public void halt() {
    try {
      Requests.halt(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Takes the tree back to its start. It halts what runs, lifts a stop, and forgets what nodes
   * remember and what they wrote. What was set from outside is put back, and so is a posted value
   * that no node has replaced or unset. A pause stays.
   *
   * <pre>{@code
   * tree.reset();
   * tree.run(ofMillis(20)); // the whole mission again
   * }</pre>
   */
  public void reset() {
    try {
      Requests.reset(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Lets a stopped tree run again, without forgetting how far it had got. It keeps all keys and
   * what {@code resumingSequence}, {@code runOnce} and the like remember, so that the mission goes
   * on from there.
   *
   * <pre>{@code
   * if (tree.isStopped()) {
   *   tree.rearm();
   * }
   * }</pre>
   */
  public void rearm() {
    try {
      Requests.rearm(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Ends the tree for good, and halts what still runs. It waits for halted actions to stop and
   * blocking ones to return, up to the {@linkplain TreeBuilder#stopLimit stop limit}. Any thread
   * may call it; closing again does nothing.
   *
   * <pre>{@code
   * try (Tree tree = Tree.of(root)) { // closes it, even after an exception
   *   tree.run(ofMillis(20));
   * }
   * }</pre>
   */
  @Override
  public void close() {
    try {
      Requests.close(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Writes a key from any thread; the tree sees the value on its next tick. Of several values for
   * one key, the last counts.
   *
   * <pre>{@code
   * tree.post(GOAL, DOCK);
   * }</pre>
   */
  public <T> void post(Key<T> key, T value) {
    Keys.post(run, key.spec(), value);
  }

  /**
   * Adds a value to the end of one of this tree's inboxes, and wakes {@link #run}. It never waits.
   * The value stays there, over any halt, pause, stop or reset, until a {@link Nodes#receive} or
   * {@link #drain} takes it.
   *
   * <pre>{@code
   * if (!tree.send(ORDERS, TABLE)) {
   *   System.out.println("Too many orders");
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
   * <pre>{@code
   * List<Pose> unserved = tree.drain(ORDERS);
   * }</pre>
   *
   * @return the values that no node had taken, oldest first
   * @throws IllegalArgumentException if no node of this tree reads the inbox
   */
  public <T> List<T> drain(Inbox<T> inbox) {
    return Inboxes.drain(run, inbox.spec);
  }

  /**
   * Stops the tree, from any thread: it halts everything, and nothing runs until {@link #reset} or
   * {@link #rearm}. No action starts after this call.
   *
   * <pre>{@code
   * sensor.onTouch(tree::requestStop);
   * }</pre>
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
   * Pauses the tree until {@link #resume}. It freezes the tree's time, and halts the running
   * actions as promptly as {@link #requestStop} does. Parents keep their places.
   *
   * <pre>{@code
   * sensor.onTouch(tree::pause);
   * }</pre>
   */
  public void pause() {
    try {
      Requests.pause(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Lets a paused tree go on. Of the actions that the pause halted, the {@linkplain
   * Node#restartable restartable} ones start again and the rest fail.
   *
   * <pre>{@code
   * tree.pause();
   * tree.resume();
   * }</pre>
   */
  public void resume() {
    try {
      Requests.resume(run);
    } catch (Fault fault) {
      throw exceptionFor(fault);
    }
  }

  /**
   * Adds a listener to a tree that is already in use, until you close the attachment. Other
   * instances of the definition go on with code that has no trace of it.
   *
   * <pre>{@code
   * Attachment watching = tree.attach(ChangeLogger.to(System.out::println));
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
   * Takes a snapshot of the tree's state, and leaves the tree as it is. Call it between ticks;
   * another thread waits for the tick under way. {@link TreeBuilder#restore} goes on from there, in
   * another process too.
   *
   * <pre>{@code
   * tree.save().writeTo(Path.of("mission.snapshot"));
   * }</pre>
   *
   * @throws IllegalStateException if the tree is closed, if one of its own nodes, hooks or
   *     listeners calls it, or if a node has written a value that has no {@linkplain
   *     TreeBuilder#codec codec}
   */
  public Snapshot save() {
    return Snapshot.of(this);
  }

  /**
   * Makes {@link #run} tick now, and not at the end of its period.
   *
   * <pre>{@code
   * sensor.onTouch(tree::wake);
   * }</pre>
   */
  public void wake() {
    run.wake();
  }

  /**
   * Says whether {@link #requestStop} or a bug has stopped the tree. If so, its stop hooks have
   * run.
   *
   * <pre>{@code
   * if (tree.isStopped()) {
   *   tree.reset();
   * }
   * }</pre>
   */
  public boolean isStopped() {
    return Lifecycle.isStopped(run);
  }

  /**
   * Says whether the tree is paused: whether {@link #pause} was called since the last {@link
   * #resume}.
   *
   * <pre>{@code
   * if (tree.isPaused()) {
   *   tree.resume();
   * }
   * }</pre>
   */
  public boolean isPaused() {
    return Lifecycle.isPaused(run);
  }

  /**
   * Gives the root's status, without ticking. It is IDLE before the first tick and after a halt.
   *
   * <pre>{@code
   * boolean busy = tree.status() == RUNNING;
   * }</pre>
   */
  public Status status() {
    return status(definition.root());
  }

  /**
   * Gives the status of one node of the tree's definition. It is IDLE until its parent's current
   * run ticks it, and after a halt.
   *
   * <pre>{@code
   * for (NodeInfo node : tree.definition().nodes()) {
   *   System.out.println(node.path() + ": " + tree.status(node));
   * }
   * }</pre>
   */
  public Status status(NodeInfo node) {
    return Codes.status(Inspection.status(run, siteOf(node)));
  }

  /**
   * Gives the status of a node that is used once in this tree. It is IDLE until its parent's
   * current run ticks it, and after a halt.
   *
   * <pre>{@code
   * Node raise = arm.raise();
   * Tree tree = Tree.of(sequence(drive.moveTo(TABLE), raise));
   * Status status = tree.status(raise);
   * }</pre>
   */
  public Status status(Node node) {
    return status(definition.node(node));
  }

  /**
   * Gives the status of the only node with this name or path. It is IDLE until its parent's current
   * run ticks it, and after a halt.
   *
   * <pre>{@code
   * tree.status("sequence/moveTo")
   * }</pre>
   */
  public Status status(String nameOrPath) {
    return status(definition.node(nameOrPath));
  }

  /**
   * Gives the exception that made an action fail. It is there only while the action's status is
   * that FAILURE.
   *
   * <pre>{@code
   * for (NodeInfo node : tree.definition().nodes()) {
   *   tree.failureCause(node).ifPresent(Throwable::printStackTrace);
   * }
   * }</pre>
   */
  public Optional<Throwable> failureCause(NodeInfo node) {
    return status(node) == Status.FAILURE
        ? Optional.ofNullable(Inspection.cause(run, node.site))
        : Optional.empty();
  }

  /**
   * Gives the exception that made the only action with this name or path fail. It is there only
   * while the action's status is that FAILURE.
   *
   * <pre>{@code
   * tree.failureCause("moveTo").ifPresent(Throwable::printStackTrace);
   * }</pre>
   */
  public Optional<Throwable> failureCause(String nameOrPath) {
    return failureCause(definition.node(nameOrPath));
  }

  /**
   * Gives the present value of one of a node's inputs or outputs. It is empty if that is unset, or
   * would need a call of your supplier.
   *
   * <pre>{@code
   * PortInfo goal = tree.definition().node("moveTo").ports().get(0);
   * Optional<Object> value = tree.valueOf(goal);
   * }</pre>
   */
  public Optional<Object> valueOf(PortInfo port) {
    return Optional.ofNullable(Inspection.peek(run, port.use.source()));
  }

  /**
   * Says why the tree failed, or what it is waiting for. It needs no listener. Call it between
   * ticks, and before {@link #halt} or {@link #close}, which leave every node IDLE.
   *
   * <pre>{@code
   * System.out.println(tree.explain());
   * }</pre>
   */
  public Explanation explain() {
    return new Explainer(this).explain();
  }

  /**
   * Gives the time on the tree's clock, in nanoseconds. It stands still during a tick and a pause.
   *
   * <pre>{@code
   * long start = tree.nanoTime();
   * tree.run(ofMillis(20));
   * Duration taken = Duration.ofNanos(tree.nanoTime() - start);
   * }</pre>
   */
  public long nanoTime() {
    return run.nanoTime();
  }

  /**
   * Gives the values of the tree's keys, to read and write on the ticking thread.
   *
   * <pre>{@code
   * Pose cup = tree.blackboard().get(CUP);
   * }</pre>
   */
  public Blackboard blackboard() {
    return new Blackboard(this);
  }

  /**
   * Gives the checked structure of this tree: its nodes, its keys and its warnings.
   *
   * <pre>{@code
   * tree.definition().warnings().forEach(System.out::println);
   * }</pre>
   */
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
