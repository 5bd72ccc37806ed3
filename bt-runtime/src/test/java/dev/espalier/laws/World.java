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

/**
 * The robot that a random tree drives. It answers at random, sometimes throws, notes every call,
 * and keeps a ledger of the work that has started and not ended.
 */
final class World {
  static final int EVEN = 0;
  static final int MOSTLY_SUCCEEDS = 1;
  static final int MOSTLY_FAILS = 2;

  private static final List<Status> RESULTS =
      List.of(RUNNING, RUNNING, RUNNING, RUNNING, SUCCESS, SUCCESS, SUCCESS, FAILURE, SKIPPED);

  private enum Stage {
    WORKING,
    FINISHED,
    HALTED
  }

  private record Work(Stage stage, int motor) {}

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
  private int starts;
  private int allBugs;

  /** With {@code callsPerBug} at 0, nothing has a bug. */
  World(long seed, int callsPerBug) {
    this.random = new SplittableRandom(seed);
    this.callsPerBug = callsPerBug;
  }

  void call(String what, int id) {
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
  Status riskyWork(String what, Shape leaf) throws IOException {
    if (leaf.m() == EVEN && random.nextInt(20) == 0) {
      log.add("declared exception " + leaf.id());
      throw new IOException("no reply");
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

  void begin(int id, int motor) {
    starts++;
    boolean taken = motor >= 0 && ledger.values().stream().anyMatch(work -> work.motor == motor);
    require(!taken, "start on a motor that is in use", id);
    require(ledger.put(id, new Work(Stage.WORKING, motor)) == null, "second start", id);
    call("begin", id);
  }

  void finish(int id) {
    move(id, Stage.FINISHED);
  }

  void halt(int id) {
    move(id, Stage.HALTED);
    call("halt", id);
  }

  void end(int id) {
    Stage stage = stage(id);
    require(stage == Stage.FINISHED || stage == Stage.HALTED, "end while " + stage, id);
    ledger.remove(id);
    call("end", id);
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
