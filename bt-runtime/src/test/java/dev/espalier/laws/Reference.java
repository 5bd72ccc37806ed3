package dev.espalier.laws;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.laws.Shape.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One node of a slow and obvious interpreter of the manual's rules. It shares no code with the
 * engine, and is what the engine is compared with.
 */
class Reference {
  static final List<Status> CARELESS_RESULTS =
      List.of(RUNNING, RUNNING, RUNNING, RUNNING, SUCCESS, FAILURE, SKIPPED);

  static final int SCORES = 4;

  final ReferenceTree tree;
  final Shape shape;
  final Reference parent;
  final List<Reference> children = new ArrayList<>();
  Status status = IDLE;

  /** For a parallel, the nodes that have taken a motor in this run of it. */
  final Set<Reference> takers = new HashSet<>();

  /** A pause has halted this node. Its parent keeps its place, and it reads as IDLE. */
  private boolean cutByPause;

  /** A pause has run this node's hook, or made it let go, and it keeps its place. */
  private boolean suspended;

  /** The exception behind this node's FAILURE, or null. */
  Exception cause;

  /** It is RUNNING only to wait for a clean-up. */
  boolean waiting;

  /** Why a clean-up that it waited for has failed, or null. */
  Exception awaitedFailure;

  /** The child whose failure would be behind this node's, or null. */
  private Reference blamed;

  // What one run counts.
  private int count;
  private long since;

  // Deliberate memory, which only a reset clears.
  private int place;
  private boolean remembered;
  private boolean anyRan;
  private long notBefore;

  Reference(ReferenceTree tree, Shape shape, Reference parent) {
    this.tree = tree;
    this.shape = shape;
    this.parent = parent;
    tree.nodes.add(this);
    for (Shape child : shape.children()) {
      children.add(tree.node(child, this));
    }
  }

  final Status tick() {
    cause = null;
    Status result = step();
    if (result == FAILURE && cause == null && blamed != null && blamed.status == FAILURE) {
      cause = blamed.cause;
    }
    boolean isCleanUp = parent instanceof ReferenceFinallyRun owner && owner.cleanUp.equals(this);
    if (result == FAILURE && parent != null && !isCleanUp) {
      parent.blamed = this;
    }
    return result;
  }

  final Status failWith(Exception exception) {
    cause = exception;
    return FAILURE;
  }

  private Status step() {
    boolean starting = status != RUNNING || cutByPause;
    if (cutByPause && !shape.isRestartable()) {
      forget();
      status = failWith(new CancellationException());
      return status;
    }
    if (starting) {
      forget();
      count = 0;
      since = tree.now;
      takers.clear();
      blamed = null;
      waiting = false;
    }
    status = RUNNING;
    if (shape.kind() == Kind.USES && (starting || suspended)) {
      ReferenceMotors.take(this);
    }
    suspended = false;
    Status result = decide(starting);
    if (result != RUNNING) {
      children.forEach(Reference::halt);
      status = result;
      ended();
    }
    return result;
  }

  /** Halts children before parents, and all of them whatever one throws. */
  final void halt() {
    int bugs = tree.world.bugs.size();
    haltQuietly();
    tree.failIfBugsSince(bugs);
  }

  final void haltQuietly() {
    if (cutByPause) {
      forget();
    } else if (status == RUNNING) {
      children.forEach(Reference::haltQuietly);
      boolean hookIsDue = !suspended;
      forget();
      if (hookIsDue) {
        halted();
      }
    }
  }

  /** Halts clean-ups too, wherever they are left running. */
  final void cut() {
    allChildren().forEach(Reference::cut);
    haltQuietly();
  }

  List<Reference> allChildren() {
    return children;
  }

  final Stream<Reference> upwards() {
    return Stream.iterate(this, Objects::nonNull, node -> node.parent);
  }

  final boolean contains(Reference other) {
    return other.upwards().anyMatch(this::equals);
  }

  final void forget() {
    status = IDLE;
    cutByPause = false;
    suspended = false;
    children.forEach(Reference::forget);
  }

  final Status shown() {
    return cutByPause ? IDLE : status;
  }

  /** Runs the stop hooks that are due, children first. */
  final void pause() {
    if (shown() != RUNNING || (waiting && shape.isActionWithHooks())) {
      return;
    }
    boolean cleansUp = shape.kind() == Kind.FINALLY;
    if (shape.isActionWithHooks() || (cleansUp && !shape.isRestartable())) {
      haltQuietly();
      status = RUNNING;
      cutByPause = true;
      return;
    }
    allChildren().forEach(Reference::pause);
    if (!suspended && (cleansUp || shape.kind() == Kind.USES)) {
      suspended = true;
      halted();
    }
  }

  /** Says whether this node runs, and no pause has made it let go of its motor. */
  final boolean isAtWork() {
    return shown() == RUNNING && !suspended;
  }

  void ended() {
    if (shape.kind() == Kind.FINALLY) {
      tree.hook(() -> tree.world.hook("clean up", shape.id()));
    }
  }

  void halted() {
    switch (shape.kind()) {
      case FINALLY -> tree.quietly(this::ended);
      case CARELESS -> tree.quietly(() -> tree.world.hook("custom halt", shape.id()));
      case ROUND_ROBIN -> place = 0;
      default -> {}
    }
  }

  Status decide(boolean starting) {
    int n = shape.n();
    boolean timeIsUp = tree.now - since >= n;
    return switch (shape.kind()) {
      case CONDITION -> of(tree.world.test(shape));
      case ATTEMPT -> {
        tree.cleanUps.admit(this);
        tree.mayStart();
        yield of(tree.world.test(shape));
      }
      case ALWAYS -> of(n == 1);
      case IS_SET -> of(tree.values.containsKey(shape.key()));
      case LATCH -> {
        remembered = remembered ? !holds(1) : holds(0);
        yield of(remembered);
      }
      case RISING -> {
        boolean wasFalse = remembered;
        remembered = !holds(0);
        yield of(wasFalse && !remembered);
      }
      case ACTION -> {
        tree.cleanUps.admit(this);
        tree.mayStart();
        yield succeed(() -> tree.world.act(shape.id()));
      }
      case SET_KEY -> succeed(() -> tree.add(shape.key(), shape.id()));
      case UNSET_KEY -> succeed(() -> tree.unset(shape.key()));
      case WAIT_FOR -> timeIsUp ? SUCCESS : RUNNING;
      case NOT, INVERT -> relabel(FAILURE, SUCCESS);
      case FORCE_SUCCESS -> relabel(SUCCESS, SUCCESS);
      case FORCE_FAILURE -> relabel(FAILURE, FAILURE);
      case RETRY -> rounds(FAILURE, n + 1);
      case REPEAT -> n == 0 ? SUCCESS : rounds(SUCCESS, n);
      case RETRY_FOREVER -> relabel(SUCCESS, RUNNING);
      case REPEAT_FOREVER -> relabel(RUNNING, FAILURE);
      case UNTIL_FAILURE -> relabel(RUNNING, SUCCESS);
      case TIMEOUT -> !starting && timeIsUp ? failWith(new TimeoutException()) : run(0);
      case FOR_AT_MOST -> endedIf(run(0), () -> timeIsUp);
      case UNTIL -> until();
      case CAUSE_INTO -> causeInto();
      case RECOVER_ON -> recoverOn();
      case DELAY -> timeIsUp ? run(0) : RUNNING;
      case COOLDOWN -> cooldown();
      case RATE_LIMIT -> rateLimit();
      case RUN_ONCE -> runOnce();
      case FINALLY, USES, URGENT -> run(0);
      case FOR_EACH -> forEach(starting);
      case SKIP_IF -> starting && holds(0) ? SKIPPED : run(1);
      case ONLY_WHILE -> holds(0) ? run(1) : FAILURE;
      case WAIT_UNTIL -> holds(0) ? SUCCESS : RUNNING;
      case IF_THEN_ELSE -> {
        count = !starting ? count : holds(0) ? 1 : 2;
        yield run(count);
      }
      case SEQUENCE, AND -> inOrder(SUCCESS, count);
      case FALLBACK, OR -> inOrder(FAILURE, count);
      case REACTIVE_SEQUENCE -> inOrder(SUCCESS, 0);
      case REACTIVE_FALLBACK -> inOrder(FAILURE, 0);
      case PARALLEL, REACTIVE_PARALLEL, RACE, DEADLINE -> sideBySide();
      case PIPELINE -> pipeline();
      case RESUMING_SEQUENCE -> resumingSequence();
      case ROUND_ROBIN -> roundRobin();
      case SWITCH -> switchOn();
      case UTILITY -> utility();
      case RECOVERY -> recovery();
      case CARELESS -> careless(starting);
      case ACTIVITY, METHOD, INSTANT_METHOD, FUTURE, FINALLY_RUN -> throw new AssertionError(shape);
    };
  }

  private Status inOrder(Status goOn, int from) {
    for (count = from; count < children.size(); count++) {
      Status result = run(count);
      if (result != goOn && result != SKIPPED) {
        children.subList(count + 1, children.size()).forEach(Reference::drop);
        return result;
      }
    }
    return unlessAllSkipped(goOn);
  }

  private Status sideBySide() {
    List<Reference> failed = new ArrayList<>();
    for (Reference child : children) {
      boolean due = shape.kind() == Kind.REACTIVE_PARALLEL || !decided(child.status);
      if (due && child.tick() == FAILURE) {
        failed.add(child);
      }
    }
    blamed = failed.isEmpty() ? blamed : failed.get(0);
    boolean anyRunning = number(RUNNING::equals) > 0;
    if (shape.kind() == Kind.DEADLINE) {
      return children.get(0).status;
    }
    if (shape.kind() == Kind.RACE) {
      return children.stream()
          .map(child -> child.status)
          .filter(Reference::decided)
          .findFirst()
          .orElse(anyRunning ? RUNNING : SKIPPED);
    }
    int succeedAt = shape.n();
    int failAt = shape.m() > 0 ? shape.m() : succeedAt > 0 ? Integer.MAX_VALUE : 1;
    if (succeedAt > 0 && number(SUCCESS::equals) >= succeedAt) {
      return SUCCESS;
    }
    long failures = number(FAILURE::equals);
    if (failures >= failAt || children.size() - failures < succeedAt) {
      return FAILURE;
    }
    return anyRunning
        ? RUNNING
        : unlessAllSkipped(of(succeedAt == 0 && number(SUCCESS::equals) > 0));
  }

  private Status pipeline() {
    for (int i = 0; i < children.size(); i++) {
      Status result = run(i);
      if (result == FAILURE || (result == RUNNING && i >= count)) {
        count = i;
        return result;
      }
    }
    return unlessAllSkipped(SUCCESS);
  }

  private Status resumingSequence() {
    for (; place < children.size(); place++) {
      Status result = run(place);
      if (result == RUNNING || result == FAILURE) {
        return result;
      }
      anyRan |= result == SUCCESS;
    }
    return startOver(anyRan ? SUCCESS : SKIPPED);
  }

  private Status roundRobin() {
    for (; count < children.size(); count++) {
      Status result = run(place);
      if (result != RUNNING) {
        place = (place + 1) % children.size();
      }
      if (result == RUNNING || result == SUCCESS) {
        return result;
      }
    }
    return startOver(unlessAllSkipped(FAILURE));
  }

  private Status forEach(boolean starting) {
    if (starting && shape.m() == 0) {
      startOver(IDLE);
    }
    if (shape.n() == 0) {
      return SUCCESS;
    }
    tree.values.put("item" + shape.id(), place);
    Status result = run(0);
    anyRan |= result == SUCCESS;
    if (result == FAILURE) {
      return startOver(FAILURE);
    }
    boolean done = result != RUNNING && ++place == shape.n();
    return done ? startOver(anyRan ? SUCCESS : SKIPPED) : RUNNING;
  }

  private Status switchOn() {
    int chosen = tree.world.choose(shape.id(), children.size() + 1);
    for (int i = 0; i < children.size(); i++) {
      if (i != chosen) {
        children.get(i).drop();
      }
    }
    return chosen < children.size() ? run(chosen) : FAILURE;
  }

  private Status utility() {
    Map<Reference, Double> ranks = new HashMap<>();
    for (Reference child : children) {
      // Scores are whole numbers, so a half gives the running option each tie.
      double lead = child.status == RUNNING ? shape.n() + 0.5 : 0;
      ranks.put(child, tree.world.choose(shape.id(), SCORES) + lead);
    }
    for (Reference option :
        children.stream().sorted(Comparator.comparing(child -> -ranks.get(child))).toList()) {
      Status result = option.tick();
      if (result == RUNNING || result == SUCCESS) {
        children.stream().filter(other -> !other.equals(option)).forEach(Reference::halt);
        return result;
      }
    }
    return unlessAllSkipped(FAILURE);
  }

  private Status recovery() {
    if (children.get(1).status != RUNNING) {
      Status result = run(0);
      if (result != FAILURE || count++ == shape.n()) {
        return result;
      }
    }
    Status result = run(1);
    return result == FAILURE || result == SKIPPED ? FAILURE : RUNNING;
  }

  private Status recoverOn() {
    if (children.get(1).status != RUNNING) {
      Status result = run(0);
      if (!shape.causeType().isInstance(children.get(0).cause)) {
        return result;
      }
    }
    return run(1);
  }

  private Status causeInto() {
    Status result = run(0);
    if (result == FAILURE || result == SKIPPED) {
      Exception why = Objects.requireNonNullElseGet(children.get(0).cause, Exception::new);
      tree.values.compute(
          "why" + shape.id(), (key, old) -> shape.causeType().isInstance(why) ? why : null);
    }
    return result;
  }

  private Status until() {
    Status result = run(1);
    if (result != RUNNING) {
      children.get(0).forget();
    }
    return endedIf(result, () -> holds(0));
  }

  private static Status endedIf(Status result, BooleanSupplier enough) {
    return result == RUNNING && enough.getAsBoolean() ? SUCCESS : result;
  }

  private Status careless(boolean starting) {
    World world = tree.world;
    blamed = null;
    world.call(starting ? "custom start" : "custom tick", shape.id());
    for (Reference child : children) {
      switch (world.choose(shape.id(), 6)) {
        case 0 -> child.halt();
        case 1 -> child.drop();
        case 2 -> world.log.add("sees " + child.status);
        default -> world.log.add("gets " + child.tick());
      }
    }
    return CARELESS_RESULTS.get(world.choose(shape.id(), CARELESS_RESULTS.size()));
  }

  private Status cooldown() {
    if (tree.now < notBefore) {
      return FAILURE;
    }
    Status result = run(0);
    notBefore = decided(result) ? tree.now + shape.n() : 0;
    return result;
  }

  private Status rateLimit() {
    if (children.get(0).status != RUNNING) {
      if (tree.now < notBefore) {
        return RUNNING;
      }
      notBefore = tree.now + shape.n();
    }
    return run(0);
  }

  private Status runOnce() {
    Status result = remembered ? SKIPPED : run(0);
    remembered |= decided(result);
    return result;
  }

  private Status rounds(Status again, int limit) {
    Status result = run(0);
    return result == again && ++count < limit ? RUNNING : result;
  }

  private Status relabel(Status onSuccess, Status onFailure) {
    Status result = run(0);
    return result == SUCCESS ? onSuccess : result == FAILURE ? onFailure : result;
  }

  private Status startOver(Status result) {
    place = 0;
    anyRan = false;
    return result;
  }

  private void drop() {
    halt();
    forget();
  }

  private Status run(int child) {
    return children.get(child).tick();
  }

  private boolean holds(int child) {
    return run(child) == SUCCESS;
  }

  private long number(Predicate<Status> wanted) {
    return children.stream().map(child -> child.status).filter(wanted).count();
  }

  private Status unlessAllSkipped(Status result) {
    return number(SKIPPED::equals) == children.size() ? SKIPPED : result;
  }

  private static Status succeed(Runnable effect) {
    effect.run();
    return SUCCESS;
  }

  private static boolean decided(Status status) {
    return status == SUCCESS || status == FAILURE;
  }

  static Status of(boolean succeeded) {
    return succeeded ? SUCCESS : FAILURE;
  }
}
