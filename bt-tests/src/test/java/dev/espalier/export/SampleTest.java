package dev.espalier.export;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.reactiveParallel;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.export.Puppet.Gear;
import dev.espalier.export.Puppet.Spot;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** People keep what they export, so sample.xml is never written again: it must go on loading. */
class SampleTest {
  private final Puppet puppet = new Puppet();
  private final PuppetNodes robot = PuppetNodes.of(puppet);

  @Test
  void theFirstVersionsExportStillTicksAsItsSource() {
    NodeRegistry nodes = NodeRegistry.builtIns().with(robot);
    TreeDefinition sample = XmlTrees.loadResource(SampleTest.class, "sample.xml", nodes);

    for (long seed = 0; seed < 50; seed++) {
      assertThat(RoundTripTest.play(Tree.builder(sample), puppet, seed))
          .isEqualTo(RoundTripTest.play(Tree.builder(source()), puppet, seed));
    }
  }

  private Node source() {
    Key<Spot> spot = Key.local("spot", Spot.class);
    Key<Integer> number = Key.of("number", Integer.class);
    Duration moment = Duration.ofMillis(20);
    return resumingSequence(
        robot.say("{not a key} <&>"),
        robot.plan(List.of(new Spot(1.5, "a;b")), Gear.LOW, moment, new int[][] {{1, 2}}),
        setKey(number, 7).skipIf(isSet(number)),
        forEach(RandomTrees.ROUTE, spot, robot.show().spot(spot).number(number)).resuming(),
        parallel(robot.work(1).retry(2), robot.work(2).repeat(RandomTrees.ROUNDS)).succeedAt(1),
        race(robot.work(3).retryForever(), robot.work(4).untilFailure(), waitFor(moment)),
        deadline(waitUntil(robot.holds(5)), robot.work(6).rateLimit(moment).repeatForever()),
        reactiveParallel(robot.go().speed(0.75).cooldown(moment), robot.work(7)).failAt(2),
        sequence(robot.work(8).timeout(RandomTrees.PAUSE), robot.work(9).timeout(moment))
            .onlyWhile(robot.holds(10).latchUntil(robot.holds(11))));
  }
}
