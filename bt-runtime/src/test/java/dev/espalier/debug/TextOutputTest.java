package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.debug.Errand.HOSTILE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.text.Text;
import dev.espalier.testing.ManualClock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextOutputTest {
  private final Errand errand = new Errand();
  private final List<String> lines = new ArrayList<>();

  @Test
  void textShowsKindStatusAndValues() {
    Tree tree = errand.tree();
    tree.tick();

    assertThat(Render.text(tree))
        .isEqualTo(
            """
            * {??} errand: reactiveFallback  RUNNING
            x   {->} recharge: reactiveSequence  FAILURE
            x     (?) batteryLow  FAILURE
            .     [!] charge(duration=2 s)
            *   [->] deliver: sequence  RUNNING
            +     [!] setKey(value=kitchen, key={room: kitchen})  SUCCESS
            *     [!] drive(duration=3 s)  RUNNING
            .     (?) doorOpen
            """);
  }

  @Test
  void theLoggerTellsOfChangesOnly() {
    errand.play(errand.tree(ChangeLogger.to(lines::add).leavesOnly()));

    assertThat(String.join("\n", lines) + "\n")
        .isEqualTo(
            """
               0.000 s  tick 1     x errand/recharge/batteryLow  FAILURE
               0.000 s  tick 1     + errand/deliver/setKey(value=kitchen, key={room: kitchen})  SUCCESS
               0.000 s  tick 1     * errand/deliver/drive(duration=3 s)  RUNNING
               2.000 s  tick 3     + errand/recharge/batteryLow  SUCCESS
               2.000 s  tick 3     * errand/recharge/charge(duration=2 s)  RUNNING
               2.000 s  tick 3     ! errand/deliver/drive(duration=3 s)  HALTED
               3.000 s  tick 4     x errand/recharge/batteryLow  FAILURE
               3.000 s  tick 4     ! errand/recharge/charge(duration=2 s)  HALTED
               3.000 s  tick 4     + errand/deliver/setKey(value=kitchen, key={room: kitchen})  SUCCESS
               3.000 s  tick 4     * errand/deliver/drive(duration=3 s)  RUNNING
               6.000 s  tick 7     + errand/deliver/drive(duration=3 s)  SUCCESS
               6.000 s  tick 7     x errand/deliver/doorOpen  FAILURE
            """);
  }

  @Test
  void aListenerRefusesASecondTree() {
    ChangeLogger logger = ChangeLogger.to(lines::add);
    errand.tree(logger);

    assertThat(assertThrows(IllegalStateException.class, () -> errand.tree(logger)))
        .hasMessageThat()
        .contains("Make one for each tree");
  }

  @Test
  void statisticsCountRunsAndTheirTime() {
    Statistics statistics = new Statistics(errand.clock);
    errand.play(errand.tree(statistics));

    assertThat(statistics.of("drive"))
        .isEqualTo(
            new Statistics.Figures(6, 2, 1, 0, 0, 1, ofSeconds(5), ofSeconds(0), ofSeconds(0)));
    assertThat(statistics.toString()).containsMatch("\n +2 +1 +0 +0 +1 +5 s +0 s +0 s +drive\n");
  }

  @Test
  void statisticsSeeASlowTickOverrun() {
    ManualClock clock = new ManualClock();
    Statistics statistics = new Statistics(clock);
    int[] ticks = {0};
    Tree.builder(
            activity(
                "plan",
                () ->
                    () -> {
                      clock.advance(ofMillis(++ticks[0] == 2 ? 35 : 1));
                      return ticks[0] < 4 ? Status.RUNNING : Status.SUCCESS;
                    }))
        .clock(clock)
        .listener(statistics)
        .build()
        .run(ofMillis(20));

    assertThat(statistics.of("plan").busy()).isEqualTo(ofMillis(38));
    assertThat(statistics.of("plan").slowestTick()).isEqualTo(ofMillis(35));
    assertThat(statistics.toString()).endsWith("overruns: 1, the worst by 15 ms\n");
  }

  @Test
  void coverageAddsUpOverTrees() {
    Coverage coverage = new Coverage();
    errand.tree(coverage).tick();
    assertThat(coverage.neverRan().stream().map(NodeInfo::name))
        .containsExactly("charge", "doorOpen");

    errand.batteryLow = true;
    errand.tree(coverage).tick();
    assertThat(coverage.toString())
        .startsWith("7 of 8 nodes ran.\nnever ran: errand/deliver/doorOpen");
    assertThrows(
        IllegalArgumentException.class,
        () -> Tree.builder(alwaysFail()).listener(coverage).build());
  }

  @Test
  void namesAndValuesStayTextInATerminal() {
    Key<String> key = Key.of(HOSTILE, String.class);
    Statistics statistics = new Statistics();
    Coverage coverage = new Coverage();
    Tree tree =
        Tree.builder(sequence(setKey(key, HOSTILE), Jammed.grip(key), alwaysFail()).named(HOSTILE))
            .listener(ChangeLogger.to(lines::add).withKeys())
            .listener(statistics)
            .listener(coverage)
            .build();
    tree.tick();

    for (Object output : List.of(Render.text(tree), tree.explain(), lines, statistics, coverage)) {
      assertThat(output.toString()).contains("<script>\"a\" & 'b'\\\\n\\u001b[31m로봇");
      assertThat(output.toString()).doesNotContain("\u001b");
    }
    assertThat(Render.text(tree).lines().count()).isEqualTo(4);
  }

  @Test
  void namesStayTextInDiagrams() {
    TreeDefinition tree = TreeDefinition.of(alwaysFail().named(HOSTILE).invert());

    assertThat(Render.dot(tree))
        .endsWith(
            """
              n0 [label="invert", shape=hexagon];
              n1 [label="<script>\\"a\\" &amp; 'b'\\\\\\\\n\\\\u001b[31m로봇", shape=ellipse];
              n0 -> n1;
            }
            """);
    assertThat(Render.mermaid(tree))
        .isEqualTo(
            """
            flowchart TD
              n0{{"invert"}}
              n1(["#60;script#62;#34;a#34; #38; #39;b#39;#92;#92;n#92;u001b#91;31m로봇"])
              n0 --- n1
            """);
  }

  @Test
  void awkwardValuesAreDescribedBriefly() {
    Object faulty =
        new Object() {
          @Override
          public String toString() {
            throw new IllegalStateException();
          }
        };

    assertThat(Text.value(faulty)).endsWith("toString threw java.lang.IllegalStateException>");
    assertThat(Text.value(new int[][] {{1, 2}, {}})).isEqualTo("[[1, 2], []]");
    assertThat(Text.value(new double[10_000_000])).hasLength(Text.MAX_VALUE);
  }

  @Test
  void aChartThatMermaidWouldRefuseIsFoldedAndSaysSo() {
    Node branch = sequence(Collections.nCopies(30, alwaysFail()));
    String chart =
        Render.mermaid(TreeDefinition.of(Nodes.fallback(Collections.nCopies(30, branch))));
    assertThat(chart.lines().filter(line -> line.contains(" --- ")).count()).isEqualTo(500);
    assertThat(chart).contains("(30 more not shown)");

    Node wordy = alwaysFail().named("x".repeat(190));
    assertThat(
            Render.mermaid(TreeDefinition.of(Nodes.fallback(Collections.nCopies(400, wordy))))
                .length())
        .isAtMost(50_000);
  }
}
