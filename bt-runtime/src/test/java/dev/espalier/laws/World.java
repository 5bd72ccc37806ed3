package dev.espalier.laws;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The robot that a random tree drives. It answers at random, sometimes throws, stops, pauses or
 * interrupts the tree, notes every call, and keeps a ledger of the work that has started and not
 * ended.
 */
final class World {
  static final int EVEN = 0;
  static final int MOSTLY_SUCCEEDS = 1;
  static final int MOSTLY_FAILS = 2;

  private static final int CALLS_PER_REQUEST = 80;
  private static final List<Status> RESULTS =
      List.of(RUNNING, RUNNING, RUNNING, RUNNING, SUCCESS, SUCCESS, SUCCESS, FAILURE, SKIPPED);

  private enum Stage {
    WORKING,
    FINISHED,
    HALTED
  }

  private record Work(Stage stage, int motor) {}

  final Motors motors;
  final Brakes brakes;
  final List<String> log = new ArrayList<>();

  /** Breaches are noted and not thrown, since the tree would catch them. */
  final List<String> breaches = new ArrayList<>();

  /** The bugs thrown in the current step, in order. */
  final List<Throwable> bugs = new ArrayList<>();

  private final Thread thread = Thread.currentThread();
  private final Map<Integer, Work> ledger = new HashMap<>();
  private final List<CompletableFuture<Boolean>> requests = new ArrayList<>();
  private final SplittableRandom random;
  private final int callsPerBug;
  private Player player;
  private Consumer<Shape> toldOfStarts = action -> {};
  private World neighbour;
  private boolean makesRequests;
  private boolean cutShort;
  private int starts;
  private int allBugs;

  /** With {@code callsPerBug} at 0, nothing has a bug. */
  World(long seed, int callsPerBug, Motors motors) {
    this.motors = motors;
    this.brakes = new Brakes(this, seed);
    this.random = new SplittableRandom(seed);
    this.callsPerBug = callsPerBug;
  }

  /** Gives the world of a second tree that drives the same motors. */
  World neighbour(long seed) {
    neighbour = new World(seed, callsPerBug, motors);
    neighbour.neighbour = this;
    return neighbour;
  }

  void drivenBy(Player driver) {
    player = driver;
    makesRequests = true;
  }

  void tellOfStarts(Consumer<Shape> checker) {
    toldOfStarts = checker;
  }

  void makeNoMoreRequests() {
    makesRequests = false;
  }

  void beginMove() {
    bugs.clear();
    cutShort = false;
  }

  /** Says whether this move's tick must start no further action. */
  boolean isCutShort() {
    return cutShort;
  }

  void interrupt() {
    log.add("interrupt");
    cutShort = true;
    if (neighbour != null) {
      neighbour.cutShort = true;
    }
    Thread.currentThread().interrupt();
  }

  /** Now and then stops, interrupts or pauses the tree from inside. */
  void perhapsRequest(SplittableRandom dice) {
    switch (makesRequests ? dice.nextInt(3 * CALLS_PER_REQUEST) : -1) {
      case 0 -> {
        log.add("asks for a stop");
        cutShort = true;
        player.stopFromInside();
      }
      case 1 -> interrupt();
      case 2 -> {
        log.add("asks for a pause");
        player.pauseFromInside();
      }
      default -> {}
    }
  }

  void call(String what, int id) {
    perhapsRequest(random);
    callWithoutRequest(what, id);
  }

  /** Makes no request, since the activity is starting and {@link #begin} would take it amiss. */
  void adapt(int id) {
    callWithoutRequest("adapt", id);
  }

  void act(int id) {
    require(!isCutShort(), "an action after a stop or an interrupt", id);
    call("act", id);
  }

  void hook(String what, int id) {
    require(!Thread.currentThread().isInterrupted(), what + " with the interrupt flag set", id);
    call(what, id);
  }

  private void callWithoutRequest(String what, int id) {
    log.add(what + " " + id);
    require(Thread.currentThread().equals(thread), what + " on another thread", id);
    // A second bug is likely during the clean-up of a first, which is where halts get lost.
    if (callsPerBug > 0 && random.nextInt(bugs.isEmpty() ? callsPerBug : 3) == 0) {
      throwBug(what + " " + id, random.nextBoolean());
    }
  }

  void throwBug(String where, boolean asError) {
    if (asError) {
      throw noted(new LinkageError(where));
    }
    throw noted(new IllegalStateException(where));
  }

  private <T extends Throwable> T noted(T bug) {
    bugs.add(bug);
    allBugs++;
    return bug;
  }

  int choose(int id, int choices) {
    call("choose", id);
    return random.nextInt(choices);
  }

  boolean test(Shape leaf) {
    call("test", leaf.id());
    return (leaf.m() == EVEN || random.nextInt(60) == 0)
        ? random.nextBoolean()
        : leaf.m() == MOSTLY_SUCCEEDS;
  }

  /** Does one tick's share of work that has begun. */
  Status work(String what, Shape leaf) {
    require(stage(leaf.id()) == Stage.WORKING, what + " of work that is not under way", leaf.id());
    call(what, leaf.id());
    Status usual = leaf.m() == MOSTLY_SUCCEEDS ? SUCCESS : FAILURE;
    boolean rare = leaf.m() == EVEN || what.equals("poll") || random.nextInt(25) == 0;
    Status status = rare ? RESULTS.get(random.nextInt(RESULTS.size())) : usual;
    if (status != RUNNING) {
      finish(leaf.id());
    }
    return status;
  }

  /** Is the same, for a method that now and then throws what it declares. */
  Status riskyWork(String what, Shape leaf) throws IOException, InterruptedException {
    if (random.nextInt(CALLS_PER_REQUEST) == 0) {
      log.add("interrupted in " + leaf.id());
      cutShort = true;
      throw new InterruptedException();
    }
    if (leaf.m() == EVEN && random.nextInt(8) == 0) {
      log.add("declared exception " + leaf.id());
      throw new IOException("no reply to " + leaf.id());
    }
    return work(what, leaf);
  }

  CompletableFuture<Boolean> request(int id) {
    call("request", id);
    CompletableFuture<Boolean> request = new CompletableFuture<>();
    requests.add(request);
    return request;
  }

  /** Answers some of the open requests, between two ticks. */
  void answerRequests() {
    requests.removeIf(CompletableFuture::isDone);
    for (CompletableFuture<Boolean> request : requests) {
      switch (random.nextInt(8)) {
        case 0, 1 -> request.complete(true);
        case 2 -> request.complete(false);
        case 3 -> request.completeExceptionally(new IOException("refused"));
        default -> {}
      }
    }
    log.add("open requests " + requests.size());
  }

  void begin(Shape action) {
    int id = action.id();
    int motor = motors.heldBy(action);
    starts++;
    toldOfStarts.accept(action);
    require(!isCutShort(), "a start after a stop or an interrupt", id);
    require(!isInUse(motor), "start on a motor that is in use", id);
    require(neighbour == null || !neighbour.isInUse(motor), "start on another tree's motor", id);
    require(ledger.put(id, new Work(Stage.WORKING, motor)) == null, "second start", id);
    call("begin", id);
  }

  private boolean isInUse(int motor) {
    return motor != Motors.NONE && ledger.values().stream().anyMatch(work -> work.motor == motor);
  }

  void finish(int id) {
    move(id, Stage.FINISHED);
  }

  void halt(int id) {
    move(id, Stage.HALTED);
    hook("halt", id);
  }

  void end(int id) {
    Stage stage = stage(id);
    require(stage == Stage.FINISHED || stage == Stage.HALTED, "end while " + stage, id);
    ledger.remove(id);
    hook("end", id);
  }

  /** Closes the books on work that has no end hook. */
  void forget(int id) {
    ledger.remove(id);
  }

  boolean isWorking(int id) {
    return ledger.containsKey(id);
  }

  List<Integer> working() {
    return List.copyOf(ledger.keySet());
  }

  int starts() {
    return starts;
  }

  int allBugs() {
    return allBugs;
  }

  void require(boolean holds, String breach, int id) {
    if (!holds) {
      breaches.add(breach + " at node " + id + ", after call " + log.size());
    }
  }

  private void move(int id, Stage next) {
    require(stage(id) == Stage.WORKING, next + " while " + stage(id), id);
    ledger.computeIfPresent(id, (unused, work) -> new Work(next, work.motor));
  }

  private Stage stage(int id) {
    Work work = ledger.get(id);
    return work == null ? null : work.stage;
  }
}
