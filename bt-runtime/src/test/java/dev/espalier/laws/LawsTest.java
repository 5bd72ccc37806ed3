package dev.espalier.laws;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.laws.RealTree.NEVER;
import static java.util.stream.Collectors.toSet;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.laws.Shape.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * The six laws, on random trees. Playing a scenario fails on any breach that {@link World} (law 4),
 * {@link RealTree} and {@link Game} (laws 1 and 4) or {@link Watcher} (laws 1 to 5) sees.
 */
@PropertyDefaults(tries = 300, shrinking = ShrinkingMode.OFF)
class LawsTest {
  @Provide
  Arbitrary<Scenario> scenarios() {
    return Combinators.combine(
            Arbitraries.randomValue(random -> random.nextLong()),
            Arbitraries.integers().between(2, 40))
        .as(Scenario::random);
  }

  @Property(seed = "1")
  void ticksGoDownInOrderAndEachNodeAnswersOnce(@ForAll("scenarios") Scenario scenario) {
    World world = scenario.worldWithoutBugs();
    scenario.play(new RealTree(scenario, world, new Watcher(world, 0, 0), NEVER), world);
    assertThat(world.working()).isEmpty();
  }

  @Property(seed = "2")
  void everyStartEndsOnceWhateverThrows(@ForAll("scenarios") Scenario scenario) {
    World world = scenario.worldWithBugs();
    Watcher watcher = new Watcher(world, scenario.seed(), 150);
    scenario.play(new RealTree(scenario, world, watcher, NEVER), world);
    assertThat(world.working()).isEmpty();
  }

  @Property(seed = "3", tries = 100)
  void theSameInputsGiveTheSameTicks(@ForAll("scenarios") Scenario scenario) {
    scenario.assertSame(quiet(scenario, NEVER), quiet(scenario, NEVER));
  }

  @Property(seed = "4", tries = 600)
  void theEngineAgreesWithTheReference(@ForAll("scenarios") Scenario scenario) {
    World real = scenario.worldWithoutBugs();
    World ideal = scenario.worldWithoutBugs();
    scenario.assertSame(
        scenario.play(new RealTree(scenario, real, null, NEVER), real),
        scenario.play(new ReferenceTree(scenario.shape(), ideal), ideal));
  }

  @Property(seed = "5")
  void theEngineAgreesWithTheReferenceWhenCodeThrows(@ForAll("scenarios") Scenario scenario) {
    World ideal = scenario.worldWithBugs();
    scenario.assertSame(
        quiet(scenario, NEVER), scenario.play(new ReferenceTree(scenario.shape(), ideal), ideal));
  }

  @Property(seed = "6")
  void aListenerChangesNothing(@ForAll("scenarios") Scenario scenario) {
    World world = scenario.worldWithBugs();
    RealTree watched = new RealTree(scenario, world, new Watcher(world, 0, 0), NEVER);
    scenario.assertSame(scenario.play(watched, world), quiet(scenario, NEVER));
  }

  @Property(seed = "7", tries = 200)
  void theSpecialisedEngineEqualsThePlainOne(@ForAll("scenarios") Scenario scenario) {
    List<String> plain = quiet(scenario, NEVER);
    scenario.assertSame(quiet(scenario, 0), plain);
    scenario.assertSame(quiet(scenario, midRun(scenario)), plain);
  }

  @Property(seed = "8", tries = 60)
  void listenersHearTheSameFromBothEngines(@ForAll("scenarios") Scenario scenario) {
    List<String> plain = heard(scenario, NEVER);
    scenario.assertSame(heard(scenario, 0), plain);
    scenario.assertSame(heard(scenario, midRun(scenario)), plain);
  }

  @Property(seed = "9", tries = 40)
  void aVeryDeepTreeAgreesWithTheReference(@ForAll("scenarios") Scenario shallow) {
    Scenario scenario = shallow.tall();
    World ideal = scenario.worldWithBugs();
    scenario.assertSame(
        quiet(scenario, NEVER), scenario.play(new ReferenceTree(scenario.shape(), ideal), ideal));
  }

  @Property(seed = "10", tries = 100)
  void aListenerOfTheTreeAloneHearsWhatAFullOneDoesOfIt(@ForAll("scenarios") Scenario scenario) {
    World watched = scenario.worldWithoutBugs();
    Watcher watcher = new Watcher(watched, 0, 0);
    scenario.play(new RealTree(scenario, watched, watcher, NEVER), watched);
    watcher.events.removeIf(event -> !event.matches("tick.*|halted.*|changed.*"));

    World world = scenario.worldWithoutBugs();
    Bystander bystander = new Bystander();
    scenario.play(new RealTree(scenario, world, bystander, midRun(scenario)), world);
    scenario.assertSame(world.log, watched.log);
    scenario.assertSame(
        withoutUnsureHalts(scenario, bystander.events),
        withoutUnsureHalts(scenario, watcher.events));
  }

  /** If a tick is cut short, only a full listener is sure to hear of each hookless node's halt. */
  private static List<String> withoutUnsureHalts(Scenario scenario, List<String> events) {
    Set<String> unsure =
        scenario
            .shape()
            .all()
            .filter(shape -> !shape.isActionWithHooks())
            .map(shape -> "halted " + shape.id())
            .collect(toSet());
    List<String> kept = new ArrayList<>();
    boolean inTickThatFails = false;
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i).startsWith("tick")) {
        inTickThatFails =
            events.get(i).equals("tick")
                && events.stream()
                    .skip(i + 1)
                    .filter(event -> event.startsWith("tick"))
                    .limit(1)
                    .allMatch(end -> end.matches("tick( FAILURE)?"));
      }
      if (!inTickThatFails || !unsure.contains(events.get(i))) {
        kept.add(events.get(i));
      }
    }
    return kept;
  }

  /** Has none of the events of a node's tick, so the engine leaves out the code for them. */
  private static final class Bystander implements TreeListener {
    final List<String> events = new ArrayList<>();

    @Override
    public void tickStarted(Tree tree) {
      events.add("tick");
    }

    @Override
    public void tickEnded(Tree tree, Status status) {
      events.add("tick " + status);
    }

    @Override
    public void nodeHalted(Tree tree, NodeInfo node) {
      events.add("halted " + node.id());
    }

    @Override
    public void keyChanged(Tree tree, Key<?> key) {
      events.add("changed " + key);
    }
  }

  @Example
  void randomTreesHaveEveryKindOfNode() {
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    for (int seed = 0; seed < 100; seed++) {
      Scenario.random(seed, 30).shape().all().forEach(shape -> kinds.add(shape.kind()));
    }
    assertThat(EnumSet.complementOf(EnumSet.copyOf(kinds)))
        .containsExactly(Kind.FINALLY_RUN, Kind.URGENT);
  }

  private static int midRun(Scenario scenario) {
    return 1 + Math.floorMod(scenario.seed(), Scenario.MOVES / 2);
  }

  private static List<String> quiet(Scenario scenario, int specialiseAt) {
    World world = scenario.worldWithBugs();
    return scenario.play(new RealTree(scenario, world, null, specialiseAt), world);
  }

  /** Gives the calls, and then the events. */
  private static List<String> heard(Scenario scenario, int specialiseAt) {
    World world = scenario.worldWithBugs();
    Watcher watcher = new Watcher(world, scenario.seed(), 300);
    List<String> lines = scenario.play(new RealTree(scenario, world, watcher, specialiseAt), world);
    lines.addAll(watcher.events);
    return lines;
  }
}
