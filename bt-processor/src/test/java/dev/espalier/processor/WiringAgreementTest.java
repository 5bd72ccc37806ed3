package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints random trees as source, and compares what the plugin and the runtime say of them. */
class WiringAgreementTest {
  private static final int TREES = Integer.getInteger("agreement.trees", 200);
  private static final Pattern HOLE = Pattern.compile("#[ncdk]");

  // #n is a node, #c a condition, #k a key and #d a digit.
  private static final List<String> PARENTS =
      """
      sequence(#n, #n); sequence(#n, #n, #n); sequenceWithMemory(List.of(#n, #n)); fallback(#n, #n)
      reactiveSequence(#n, #n); reactiveFallback(#n, #n); resumingSequence(#n, #n); race(#n, #n)
      pipelineSequence(#n, #n); roundRobin(#n, #n); parallel(#n, #n); deadline(#n, #n)
      parallel(#n, #n).succeedAt(#d); reactiveParallel(#n, #n).failAt(#d).succeedAt(#d)
      parallel(#n, #n).failAt(COUNT); ifThenElse(#c, #n, #n); recovery(#d, #n, #n)
      switchOn(#k).when(HOME, #n); switchOn(SPEED).when(1.0, #n).when(2.0, #n).otherwise(#n)
      forEach(ROUTE, #k, #n); forEach(List.of(HOME), #k, #n).resuming(); #n.invert()
      randomSequence(#n, #n); randomFallback(#n, #n); randomFallback(option(#d, #n), option(SPEED, #n))
      utility(option(#k.mapToDouble(Pose::x), #n), option(() -> 1, #n)); utility(List.of(option(1, #n))).margin(SPEED)
      #n.forceSuccess(); #n.forceFailure(); #n.retry(2); #n.retry(COUNT); #n.repeat(#d)
      #n.retryForever(); #n.repeatForever(); #n.untilFailure(); #n.timeout(TIME); #n.delay(TIME)
      #n.cooldown(SPEED.map(s -> TIME)); #n.rateLimit(TIME); #n.runOnce(); #n.skipIf(#c)
      #n.onlyWhile(#c); #n.finallyDo(() -> {}); #n.named("step"); #n.until(#c)
      #n.recoverOn(Exception.class, #n)
      """
          .transform(WiringAgreementTest::split);
  private static final List<String> LEAVES =
      """
      camera.findCup().into(#k); camera.findCup().into(CUP).into(#k); camera.findCup().xInto(SPEED)
      camera.range().into(SPEED); camera.scan().seenInto(#k); camera.aim().at(#k); drive.spin()
      camera.askServer(); drive.moveTo(#k); drive.moveTo(#k.orElse(HOME)).speed(SPEED)
      drive.stop(); drive.hold(#d); DriveNodes.of(BASE).spin(); setKey(#k, HOME); setKey(#k, #k)
      copyKey(#k, #k); unsetKey(#k); waitFor(TIME); waitUntil(#c); action("beep", () -> {}); #c
      receive(Inbox.of("poses", Pose.class), #k)
      attempt("grip", () -> true); activity("work", () -> () -> Status.RUNNING)
      """
          .transform(WiringAgreementTest::split);
  private static final List<String> CONDITIONS =
      """
      isSet(#k); isSet(#k); camera.sees(#k); drive.atGoal(); condition("ok", () -> true)
      alwaysSucceed(); alwaysFail(); #c.invert(); #c.and(#c); #c.or(#c); #c.latchUntil(#c)
      isSet(Key.of("speed", String.class)); #c.rising()
      chance(SPEED); isPending(Inbox.of("poses", Pose.class))
      """
          .transform(WiringAgreementTest::split);
  private static final List<String> SUPPLIED =
      List.of("", ", CUP", ", DOCK, SPEED, COUNT, ROUTE, BASE");

  private final Random random = new Random(1);

  private static List<String> split(String text) {
    return List.of(text.strip().split("; |\n"));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String fill(String template, int depth) {
    return HOLE.matcher(template)
        .replaceAll(
            hole ->
                switch (hole.group()) {
                  case "#n" ->
                      fill(pick(depth > 0 && random.nextInt(5) > 0 ? PARENTS : LEAVES), depth - 1);
                  case "#c" -> fill(pick(CONDITIONS), 0);
                  case "#k" -> pick(List.of("CUP", "DOCK"));
                  default -> String.valueOf(random.nextInt(4));
                });
  }

  @Test
  void thePluginAndTheRuntimeFindTheSameProblems(@TempDir Path folder) {
    List<String> trees = new ArrayList<>();
    var members =
        new StringBuilder(
            """
            static final Duration TIME = Duration.ofSeconds(1);
            static final Key<Integer> COUNT = Key.of("count", int.class);
            static final Key<Drive> BASE = Key.of("base", Drive.class);
            static final Key<List<Pose>> ROUTE = new Key<>("route") {};
            static Object run() throws Exception {
              var lines = new StringJoiner("\\n");
              for (var method : Trees.class.getDeclaredMethods()) {
                if (!method.getName().startsWith("tree")) continue;
                List<Problem> problems;
                try {
                  problems = ((TreeDefinition) method.invoke(null)).warnings();
                } catch (java.lang.reflect.InvocationTargetException e) {
                  problems = ((WiringException) e.getCause()).problems();
                }
                problems.forEach(p -> lines.add(method.getName() + " " + p.severity() + " " + p.message()));
              }
              return lines;
            }
            """);
    for (int i = 0; i < TREES; i++) {
      trees.add("TreeDefinition.of(" + fill("sequence(#n, #n)", i % 4) + pick(SUPPLIED) + ")");
      members.append("static TreeDefinition tree%s() { return %s; }\n".formatted(i, trees.get(i)));
    }
    String source = "import static robot.Keys.*; class Trees {\n" + members + "}";

    Set<String> compiled = new TreeSet<>();
    WiringProject.robot(Compiler.JAVAC, folder.resolve("javac"))
        .add("robot.Trees", source)
        .options("-Xmaxerrs", "1000000", "-Xmaxwarns", "1000000")
        .compile()
        .forEach(
            found ->
                compiled.add(
                    found.line().replaceAll(".* (tree\\d+)\\(.*", "$1")
                        + " "
                        + found.kind()
                        + " "
                        + found.text()));
    Project ecj =
        WiringProject.robot(Compiler.ECJ, folder.resolve("ecj")).add("robot.Trees", source);
    Set<String> built = new TreeSet<>(ecj.build().run("robot.Trees").lines().toList());

    assertThat(built.size()).isGreaterThan(TREES);
    for (int i = 0; i < TREES; i++) {
      assertWithMessage(trees.get(i)).that(of(compiled, i)).isEqualTo(of(built, i));
    }
    assertThat(compiled).hasSize(built.size());
  }

  private static List<String> of(Set<String> findings, int tree) {
    String prefix = "tree" + tree + " ";
    return findings.stream().filter(finding -> finding.startsWith(prefix)).toList();
  }
}
