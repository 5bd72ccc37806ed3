package dev.espalier.android.checks;

import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.switchOn;
import static dev.espalier.Nodes.utility;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Attachment;
import dev.espalier.Inbox;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Snapshot;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.WiringException;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Default;
import dev.espalier.annotations.Port;
import dev.espalier.debug.ChangeLogger;
import dev.espalier.debug.Coverage;
import dev.espalier.debug.Event;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Render;
import dev.espalier.debug.Statistics;
import dev.espalier.debug.TreeTelemetry;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.testing.CallTrace;
import dev.espalier.testing.ManualClock;
import dev.espalier.testing.Replay;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Uses each part of the library that reflects, reads files or starts threads. */
public final class LibraryCheck {
  private static final Duration TICK = Duration.ofMillis(1);
  private static final Duration SECOND = Duration.ofSeconds(1);
  private static final Key<String> WORD = Key.of("word", String.class);
  private static final Key<List<String>> WORDS = new Key<List<String>>("words") {};

  private final LibraryCheckNodes my = LibraryCheckNodes.of(this);
  private final List<Object> log = new ArrayList<>();
  private final CountDownLatch stopped = new CountDownLatch(1);

  @Action
  Optional<List<String>> look(@Port("where") @Default("a;b") List<String> places) {
    return Optional.of(places);
  }

  @Action
  void say(Object what) {
    log.add(what);
  }

  @Action(onHalt = "stop")
  CompletionStage<String> plan() {
    return CompletableFuture.supplyAsync(() -> "path");
  }

  @Action(blocking = true)
  String read() throws IOException {
    throw new IOException("unplugged");
  }

  @Action(everyTick = true, onEnd = "stop", restartable = true)
  void spin() {}

  void stop() {
    stopped.countDown();
  }

  public static void main(String[] args) throws Exception {
    Expect.thrown(ClassNotFoundException.class, () -> Class.forName("java.lang.ClassValue"));
    new LibraryCheck().nodesRunUnderEveryListener();
    new LibraryCheck().recordingsAreWrittenAndRead();
    new LibraryCheck().aSavedTreeGoesOn();
    new LibraryCheck().aRecordingIsReplayed();
    new LibraryCheck().mistakesNameTheirLine();
    new LibraryCheck().anotherThreadStopsATreeThatNobodyTicks();
    new LibraryCheck().aHotTreeStaysPlain();
    new LibraryCheck().aStepThatIsPolledServesAsANode();
  }

  private Node mission() {
    return sequence(
        my.look().into(WORDS),
        forEach(WORDS, WORD, my.say(WORD)),
        my.plan().into(WORD),
        switchOn(WORD).when("path", my.say("planned")).otherwise(alwaysFail()),
        my.read().retry(2).recoverOn(IOException.class, my.say("recovered")),
        my.spin().finallyRun(my.say("stowed"), SECOND).forAtMost(TICK),
        utility(option(1, my.say("worse")), option(2, my.say("better"))),
        randomFallback(chance(0), chance(1)),
        setKey(Key.of("array", int[].class), new int[] {1, 2}),
        passing(my.say("\u0001 <b>")));
  }

  private static Node passing(Node node) {
    return CustomNode.decorator("passing", node)
        .build(
            setup -> {
              Child child = setup.child(0);
              return (frame, starting) -> child.tick(frame);
            });
  }

  private void nodesRunUnderEveryListener() {
    Statistics statistics = new Statistics();
    Coverage coverage = new Coverage();
    CallTrace trace = new CallTrace();
    StringBuilder changes = new StringBuilder();
    Map<String, String> dashboard = new HashMap<>();
    Inbox<String> inbox = Inbox.of("commands", String.class);
    try (Tree tree =
        Tree.builder(sequence(receive(inbox, WORD), mission()))
            .listener(statistics)
            .listener(coverage)
            .listener(TreeTelemetry.to("Auto", dashboard::put))
            .listener(ChangeLogger.to(changes::append).withKeys())
            .build()) {
      Attachment tracing = tree.attach(trace);
      tree.send(inbox, "go");
      Expect.equal(tree.run(TICK), SUCCESS);
      tracing.close();

      Expect.equal(log.toString(), "[a, b, planned, recovered, better, \u0001 <b>, stowed]");
      Expect.equal(statistics.of("read").failures(), 2L);
      Expect.contains(statistics, "overruns");
      Expect.equal(coverage.neverRan().isEmpty(), false);
      Expect.contains(changes, "unplugged");
      Expect.equal(dashboard.get("Auto/keys/word"), "path");
      Expect.contains(trace, "plan");
      Expect.contains(tree.blackboard(), "words=[a, b]");
      Expect.contains(Render.text(tree), "\\u0001");
      Expect.contains(Render.dot(tree.definition()), "digraph");
      Expect.contains(Render.mermaid(tree.definition()), "#60;b#62;");
    }
  }

  private void recordingsAreWrittenAndRead() throws IOException {
    Path file = new File("run.btrec").toPath();
    Path copy = new File("copy.btrec").toPath();
    MemoryRecorder memory = Recorder.inMemory(1 << 20);
    try (Tree tree =
        Tree.builder(mission()).listener(Recorder.toFile(file)).listener(memory).build()) {
      tree.run(TICK);
    }
    memory.saveTo(copy);

    for (Path each : Arrays.asList(file, copy)) {
      try (Recording recording = Recording.open(each)) {
        List<Event> events = new ArrayList<>();
        recording.replay(0, recording.lastTick(), events::add);
        Expect.equal(recording.ending(), Recording.Ending.WHOLE);
        Expect.contains(events, "key=words, value=Optional[[a, b]]");
        Expect.contains(recording.outline().nodes().get(0).place(), "LibraryCheck.java:");
      }
    }
    Expect.thrown(FileAlreadyExistsException.class, () -> Recorder.toFile(file));
    Expect.thrown(IOException.class, () -> Recorder.toFile(new File("no/folder").toPath()));
    Expect.thrown(IOException.class, () -> Recording.open(new File("absent").toPath()));
  }

  private void aSavedTreeGoesOn() throws IOException {
    Key<File> place = Key.of("place", File.class);
    Node root =
        sequence(
            my.look().into(WORDS),
            setKey(place, new File("here")),
            setKey(Key.of("unit", TimeUnit.class), TimeUnit.DAYS),
            my.spin().forAtMost(TICK),
            my.say(WORDS),
            my.say(place));
    Supplier<TreeBuilder> builder =
        () ->
            Tree.builder(root).clock(new ManualClock()).codec(File.class, File::getPath, File::new);
    Path file = new File("tree.snapshot").toPath();
    try (Tree tree = builder.get().build()) {
      tree.save().writeTo(file);
      Expect.equal(tree.tick(), RUNNING);
      tree.save().writeTo(file);
    }

    try (Tree tree = builder.get().restore(Snapshot.readFrom(file)).build()) {
      Expect.equal(tree.status(), RUNNING);
      Expect.equal(tree.run(TICK), SUCCESS);
      Expect.equal(log.toString(), "[[a, b], here]");
    }
  }

  private void aRecordingIsReplayed() throws IOException {
    Path file = new File("replayed.btrec").toPath();
    try (Tree tree = Tree.builder(mission()).listener(Recorder.toFile(file)).build()) {
      Expect.equal(tree.run(TICK), SUCCESS);
    }
    log.clear();

    try (Recording recording = Recording.open(file)) {
      Expect.contains(Replay.of(recording, mission()).run(), "No divergence");
      Expect.equal(Replay.of(recording, mission().invert()).run().divergence().isPresent(), true);
    }
    Expect.equal(log.size(), 0);
  }

  private void mistakesNameTheirLine() {
    List<Node> unwired = new ArrayList<>();
    unwired.add(my.say(Key.of("bestWord", String.class)));
    unwired.add(my.look().into(WORDS));
    unwired.add(setKey(Key.of("words", int[].class), new int[0]));
    unwired.add(parallel(unwired.isEmpty() ? alwaysFail() : my.spin(), my.spin()));
    WiringException refusal =
        Expect.thrown(WiringException.class, () -> Tree.of(sequence(unwired)));
    Expect.contains(refusal.getMessage(), "LibraryCheck.java:");
    Expect.contains(refusal.getMessage(), "java.util.List<java.lang.String>");
    Expect.contains(refusal.getMessage(), "int[]");

    Tree buggy = Tree.of(action("divide", () -> log.add(1 / log.size())));
    Expect.contains(Expect.thrown(TickException.class, buggy::tick), "(LibraryCheck.java:");

    Tree late = Tree.builder(waitFor(SECOND).timeout(TICK)).clock(new ManualClock()).build();
    Expect.equal(late.run(TICK), FAILURE);
    Expect.contains(late.explain().reasons().get(0), "timeout");

    Tree stubbed =
        Tree.builder(LibraryCheckNodes.unbound().plan().into(WORD))
            .stubResult(LibraryCheckNodes.PlanNode.class, "stub")
            .build();
    stubbed.tick();
    Expect.equal(stubbed.blackboard().get(WORD), "stub");
  }

  private void anotherThreadStopsATreeThatNobodyTicks() throws InterruptedException {
    try (Tree tree = Tree.of(my.spin())) {
      Expect.equal(tree.tick(), RUNNING);
      new Thread(tree::requestStop).start();
      stopped.await();
    }
  }

  /** The specialiser's thread would throw, which ends the program. */
  private void aHotTreeStaysPlain() throws InterruptedException {
    Tree tree = Tree.of(sequence(chance(1), chance(1)));
    for (int tick = 0; tick < 50_000; tick++) {
      Expect.equal(tree.tick(), SUCCESS);
    }
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      Expect.that(!thread.getName().contains("specialiser"), "nothing is specialised");
    }
  }

  static Node polled(String name, Supplier<BooleanSupplier> start, Runnable stop) {
    return activity(
            name,
            () -> {
              BooleanSupplier goesOn = start.get();
              return () -> goesOn.getAsBoolean() ? RUNNING : SUCCESS;
            })
        .finallyDo(stop);
  }

  private void aStepThatIsPolledServesAsANode() {
    Node path = polled("path", () -> () -> log.add("run") && log.size() < 2, () -> say("stop"));
    Expect.equal(Tree.of(path).run(TICK), SUCCESS);
    Expect.equal(log, Arrays.asList("run", "run", "stop"));
  }
}
