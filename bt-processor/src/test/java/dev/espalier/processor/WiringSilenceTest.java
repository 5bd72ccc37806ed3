package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.processor.WiringProject.building;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What the plugin cannot be sure of compiles, and is checked when the tree is built. */
class WiringSilenceTest {
  /**
   * Code that writes the key {@code KEY} where the plugin cannot see it, and reads {@code CUP}. It
   * is sound if the first is the second.
   */
  private static final Map<String, String> OUT_OF_SIGHT =
      Map.of(
          "Loop",
          building(
              """
              List<Node> steps = new ArrayList<>();
              for (Key<Pose> key : List.of(KEY)) steps.add(camera.findCup().into(key));
              Tree.of(sequence(sequence(steps), drive.moveTo(CUP)));
              """),
          "Reassigned",
          building(
              """
              Node first = alwaysSucceed();
              first = camera.findCup().into(KEY);
              Tree.of(sequence(first, drive.moveTo(CUP)));
              """),
          "KeyParameter",
          """
          void make(Key<Pose> key) { Tree.of(sequence(setKey(key, HOME), drive.moveTo(CUP))); }
          static void build() { new SELF().make(KEY); }
          """,
          "KeptBuilder",
          building(
              """
              TreeBuilder builder = Tree.builder(drive.moveTo(CUP));
              builder.set(KEY, HOME);
              builder.build();
              """),
          "BuilderParameter",
          """
          static Tree finish(TreeBuilder builder) { builder.external(KEY); return builder.build(); }
          static void build() { finish(Tree.builder(drive.moveTo(CUP))); }
          """,
          "FromAClassFile",
          building("Tree.of(sequence(Library.find(KEY), drive.moveTo(CUP)));"),
          "Recursion",
          """
          static Node deep(int n) { return n == 0 ? setKey(KEY, HOME) : sequence(deep(n - 1)); }
          static Node endless() { return sequence(endless(), endless()); }
          static void build() { Tree.of(sequence(deep(3), drive.moveTo(CUP))); }
          """,
          "Custom",
          building(
              """
              Node custom = CustomNode.leaf("guess").writes("pose", KEY)
                  .build(setup -> (frame, starting) -> Status.FAILURE);
              Tree.of(sequence(custom, drive.moveTo(CUP)));
              """),
          "Overridden",
          """
          Node prepare() { return alwaysSucceed(); }
          Tree tree() { return Tree.of(sequence(prepare(), drive.moveTo(CUP))); }
          static void build() {
            new SELF() { @Override Node prepare() { return setKey(KEY, HOME); } }.tree();
          }
          """,
          "ChangedArray",
          """
          static Node all(Node... steps) { steps[0] = setKey(KEY, HOME); return sequence(List.of(steps)); }
          static void build() { Tree.of(all(alwaysSucceed(), drive.moveTo(CUP))); }
          """);

  private static final Map<String, String> SOUND =
      Map.of(
          "Aliases",
          """
          static final Key<Pose> SAME = CUP;
          static void build() {
            Tree.of(sequence(setKey(Key.of("cup", Pose.class), HOME), drive.moveTo(SAME)));
            double one = 1;
            int code = 'a';
            Tree.of(sequence(setKey(Key.of("k" + one, Pose.class), HOME), drive.moveTo(Key.of("k1.0", Pose.class))));
            Tree.of(sequence(setKey(Key.of("k" + code, Pose.class), HOME), drive.moveTo(Key.of("k97", Pose.class))));
          }
          """,
          "LocalKeys",
          """
          static Node fetch() {
            Key<Pose> spot = Key.local("spot", Pose.class);
            return sequence(camera.findCup().into(spot), camera.sees(spot));
          }
          static void build() { Tree.of(parallel(fetch(), fetch(), isSet(Key.local("spot", int.class)))); }
          """,
          "CapturedLocalKey",
          building(
              """
              Key<Pose> spot = CUP.local();
              final class Steps { Node go() { return drive.moveTo(spot); } }
              Tree.of(sequence(setKey(spot, HOME), new Steps().go()));
              """),
          "TwoRoutesToOneKey",
          """
          final Key<Pose> spot = CUP.local();
          void make(SELF other) { Tree.of(sequence(setKey(other.spot, HOME), drive.moveTo(spot))); }
          static void build() { var one = new SELF(); one.make(one); }
          """,
          "GenericKeys",
          """
          static <T> Key<T> key(String name, Class<T> type) { return Key.of(name, type); }
          static <T> Key<List<T>> list(String name) { return new Key<List<T>>(name) {}; }
          static void build() {
            Tree.of(sequence(setKey(key("cup", Pose.class), HOME), drive.moveTo(CUP),
                isSet(Key.of("speed", Double.class)), isSet(SPEED),
                isSet(list("route")), isSet(new Key<List<Pose>>("route") {})));
          }
          """,
          "UnseenThreshold",
          """
          void make(int all) {
            Tree.of(sequence(parallel(camera.findCup().into(CUP), camera.askServer()).succeedAt(all),
                drive.moveTo(CUP)));
          }
          static void build() { new SELF().make(2); }
          """,
          "OptionalAndGuarded",
          building(
              """
              Tree.of(sequence(camera.aim().at(CUP), drive.moveTo(CUP.orElse(HOME)),
                  drive.moveTo(CUP).skipIf(isSet(CUP).invert()),
                  reactiveSequence(reactiveFallback(drive.atGoal(), camera.askServer()), drive.moveTo(HOME))));
              """),
          "TwoDrives",
          building(
              """
              Tree.of(parallel(DriveNodes.of(new Drive()).spin(), DriveNodes.of(new Drive()).spin(),
                  drive.hold(1), drive.hold(2)));
              """),
          "OtherJava",
          """
          record Step(Node node, Key<Pose> key) { Step { Objects.requireNonNull(node); } }
          enum Plan { IDLE { @Override Node node() { return setKey(CUP, HOME); } };
            Node node() { return alwaysSucceed(); } }
          interface Routine { default Node node() { return alwaysSucceed(); } }
          static final Node EARLY;
          static { Node made = setKey(CUP, HOME); EARLY = made; }
          static <N extends Node> N same(N node) { return node; }
          static void build() {
            Node[] both = {camera.findCup(), camera.askServer()};
            Tree.of(parallel(both[0], Arrays.copyOf(both.clone(), 2)[1]).succeedAt(both.length));
            Routine routine = new Routine() { public Node node() { return EARLY; } };
            Object any = new Step(EARLY, CUP);
            Node chosen = switch (both.length) { case 2 -> EARLY.retry(2); default -> { yield EARLY; } };
            if (any instanceof Step step) Tree.of(sequence(step.node(), drive.moveTo(step.key())));
            Tree.of(sequence(Plan.IDLE.node(), drive.moveTo(CUP)));
            Tree.of(sequence(routine.node(), drive.moveTo(CUP)));
            Tree.of(sequence(same((Node) (Object) chosen), drive.moveTo(CUP)));
            try (Tree tree = TreeDefinition.of(drive.moveTo(CUP), new Key<?>[] {CUP}).size() > 0 ? Tree.of(EARLY) : null) {
              tree.tick();
            }
          }
          """,
          "HarmlessResults",
          """
          static final List<Object> seen = new ArrayList<>();
          static Node remember(Node node) { seen.add(node); return node; }
          static Node idle() { return remember(alwaysSucceed()); }
          static void build() {
            idle();
            Tree.of(parallel(drive.spin()).succeedAt(2).succeedAt(1));
            Node first;
            if (seen.isEmpty()) first = alwaysSucceed(); else first = setKey(CUP, HOME);
            Tree.of(sequence(first, drive.moveTo(CUP)));
            List<Node> steps = Arrays.asList(drive.moveTo(CUP), setKey(CUP, HOME));
            Collections.reverse(steps);
            Tree.of(sequence(steps));
            Node log = action("log", () -> seen.add("tick"));
            Objects.requireNonNull(log);
            remember(action("ignore", () -> { new Drive().atGoal(); }));
            Tree.of(log).tick();
            try { log.retry(0); } catch (IllegalArgumentException refused) { seen.add(refused); }
          }
          """);

  @TestFactory
  Stream<DynamicTest> compilesAndIsCheckedWhenBuilt(@TempDir Path folder) {
    Project project =
        WiringProject.robot(Compiler.JAVAC, folder)
            .add(
                "robot.Library",
                "final class Library { static Node find(Key<Pose> key) { return setKey(key, Keys.HOME); } }")
            .build();
    Map<String, String> expected = new TreeMap<>();
    OUT_OF_SIGHT.forEach(
        (name, members) -> {
          add(project, name, members.replace("KEY", "CUP"));
          expected.put(name, "built");
          add(project, name + "Miswired", members.replace("KEY", "DOCK"));
          expected.put(name + "Miswired", "moveTo reads 'cup' before any node has written it");
        });
    SOUND.forEach(
        (name, members) -> {
          add(project, name, members);
          expected.put(name, "built");
        });
    // With the keys in source too, the plugin sees all that it can.
    project.build(
        Stream.concat(expected.keySet().stream(), Stream.of("Keys"))
            .map(name -> "robot." + name)
            .toArray(String[]::new));
    return DynamicTest.stream(
        expected.keySet().stream(),
        name -> name,
        name -> assertThat(project.run("robot." + name)).startsWith(expected.get(name)));
  }

  private static void add(Project project, String name, String members) {
    WiringProject.withMission(project, name, members.replace("SELF", name));
  }
}
