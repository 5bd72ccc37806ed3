package dev.espalier.cold;

import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.attempt;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.ifThenElse;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.pipelineSequence;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.randomSequence;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveParallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.roundRobin;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.switchOn;
import static dev.espalier.Nodes.unsetKey;
import static dev.espalier.Nodes.utility;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;

import dev.espalier.Inbox;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeLibrary;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Small trees that between them have every kind of node. Each is run in a JVM of its own. */
final class Subjects {
  static final List<String> IN_JAVA =
      List.of(
          "plain",
          "loops",
          "timers",
          "guards",
          "parents",
          "parallels",
          "choices",
          "lambdas",
          "keys",
          "inputs",
          "inbox",
          "recoverOn",
          "causeInto",
          "finallyDo",
          "finallyRun",
          "uses",
          "slowStop",
          "stopFuture",
          "heldInputs",
          "stage",
          "future",
          "blocking",
          "activity",
          "livePorts",
          "supplier",
          "custom");

  static final List<String> IN_XML =
      List.of("Controls", "Decorators", "Loops", "Scripts", "Entries", "Ports");

  private Subjects() {}

  /** Puts a subject behind an alarm, which keeps the first tick away from it and pre-empts it. */
  static Node guarded(String name, Rover rover) {
    RoverNodes nodes = RoverNodes.of(rover);
    return reactiveFallback(
        reactiveSequence(nodes.alarm(), nodes.beep()),
        Character.isUpperCase(name.charAt(0)) ? load(name, nodes) : build(name, rover, nodes));
  }

  static Inbox<Integer> inbox() {
    return Inbox.of("orders", Integer.class);
  }

  private static Node load(String id, RoverNodes nodes) {
    return TreeLibrary.resource(Subjects.class, "subjects.xml")
        .subtree(id, NodeRegistry.builtIns().with(nodes));
  }

  private static Node build(String name, Rover rover, RoverNodes r) {
    Duration brief = Duration.ofMillis(50);
    return switch (name) {
      case "plain" ->
          sequence(
              fallback(r.coin().invert(), r.drive()),
              reactiveFallback(reactiveSequence(r.coin(), r.turn()), r.drive()));
      case "loops" ->
          any(
              r.drive().retry(2),
              r.drive().repeat(2),
              r.drive().retryForever(),
              r.drive().untilFailure(),
              r.drive().repeatForever());
      case "timers" ->
          any(
              r.drive().timeout(brief),
              r.drive().forAtMost(brief),
              r.drive().delay(brief),
              r.drive().cooldown(brief),
              r.drive().rateLimit(brief),
              waitFor(brief));
      case "guards" ->
          any(
              r.drive().skipIf(r.coin().and(r.coin())),
              r.drive().onlyWhile(r.coin().or(r.coin())),
              r.drive().until(r.coin().rising()),
              waitUntil(r.coin().latchUntil(r.coin())),
              r.drive().runOnce(),
              r.drive().forceFailure());
      case "parents" ->
          any(
              resumingSequence(r.drive(), r.think()),
              pipelineSequence(r.think(), r.drive()),
              roundRobin(r.drive(), r.think()),
              recovery(1, r.drive(), r.think()),
              ifThenElse(r.coin(), r.drive(), r.think()));
      case "parallels" ->
          any(
              parallel(r.drive(), r.think()).succeedAt(1),
              reactiveParallel(r.drive(), r.think()),
              race(r.drive(), r.think()),
              deadline(r.think(), r.drive()));
      case "choices" ->
          any(
              randomSequence(r.drive(), chance(0.5)),
              randomFallback(option(1, r.drive()), option(2, r.think())),
              utility(option(() -> rover.below(9), r.drive()), option(4, r.think())));
      case "lambdas" ->
          any(
              condition(rover),
              action("act", rover),
              attempt("try", rover),
              activity("run", () -> rover),
              alwaysSucceed(),
              alwaysFail());
      case "keys" -> keys(r);
      case "inputs" ->
          any(
              r.grip(Input.from(() -> rover.below(2))).force(Input.from(() -> 2).map(n -> n * 0.5)),
              r.grip(1).force(Input.fromDouble(() -> 1.5)));
      case "inbox" -> any(isPending(inbox()), receive(inbox(), Key.of("order", Integer.class)));
      case "recoverOn" -> r.drive().timeout(brief).recoverOn(IOException.class, r.think());
      case "causeInto" -> r.drive().timeout(brief).causeInto(Key.of("cause", Exception.class));
      case "finallyDo" -> r.drive().finallyDo(rover);
      case "finallyRun" ->
          any(
              r.drive().finallyRun(r.turn().forceSuccess(), Duration.ofHours(1)),
              r.turn().urgent());
      case "uses" -> reactiveFallback(reactiveSequence(r.coin(), r.think().uses(rover)), r.drive());
      case "slowStop" -> reactiveFallback(reactiveSequence(r.coin(), r.drive()), r.coast());
      case "stopFuture" -> r.glide();
      case "heldInputs" -> heldInputs(r);
      case "stage" -> r.ask();
      case "future" -> r.poll();
      case "blocking" -> any(r.fetch(0), r.fetch(1).finallyDo(rover), r.drive());
      case "activity" -> reactiveFallback(reactiveSequence(r.coin(), r.wave()), r.wave());
      case "livePorts" -> r.follow(3).progressInto(Key.of("progress", Integer.class));
      case "supplier" -> r.trigger(1);
      default -> custom(r);
    };
  }

  /** Ticks them in turn, whatever their results. */
  private static Node any(Node first, Node... rest) {
    Node all = first.forceSuccess();
    for (Node next : rest) {
      all = sequence(all, next.forceSuccess());
    }
    return all;
  }

  private static Node keys(RoverNodes r) {
    Key<Integer> count = Key.of("count", Integer.class);
    Key<Integer> copy = Key.of("copy", Integer.class);
    Key<String> word = Key.of("word", String.class);
    return sequence(
        r.count().into(count),
        r.locate().into(Key.of("pose", Rover.Pose.class)),
        setKey(word, "go"),
        copyKey(count, copy),
        any(
            switchOn(count).when(0, r.drive()).when(1, unsetKey(copy)).otherwise(isSet(copy)),
            forEach(List.of("a", "b"), word, r.think())));
  }

  private static Node heldInputs(RoverNodes r) {
    Key<Integer> finger = Key.of("finger", Integer.class);
    return sequence(
        r.count().into(finger),
        reactiveFallback(
            reactiveSequence(r.coin(), r.grip(finger)),
            r.grip(finger).force(Key.of("force", Double.class).orElse(1.0))));
  }

  private static Node custom(RoverNodes r) {
    return CustomNode.decorator(
            "relay",
            any(
                r.drive(),
                CustomNode.leaf("rest").build(setup -> (frame, starting) -> Status.RUNNING)))
        .build(
            setup -> {
              Child child = setup.child(0);
              return (frame, starting) -> child.tick(frame);
            });
  }
}
