package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.ToNumberPolicy;
import com.google.gson.annotations.SerializedName;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.WiringException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Replays what BehaviorTree.CPP did, through the public API. */
class RecordedCasesTest {
  private static final Gson GSON =
      new GsonBuilder().setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE).create();

  record Step(
      @SerializedName("do") String action,
      String key,
      Object value,
      List<String> events,
      Status status) {}

  record Scenario(
      String id,
      String xml,
      Map<String, String> leaves,
      List<Step> steps,
      Map<String, Object> blackboard) {}

  record ScriptCase(
      String id,
      Map<String, Object> before,
      String code,
      Map<String, Object> after,
      boolean error) {}

  @Test
  void everyScenarioAgreesEventForEvent() throws IOException {
    List<Scenario> scenarios = read(Scenario.class, "core", "control", "script", "subtree");
    assertThat(scenarios).hasSize(1000);
    assertThat(disagreements(scenarios, RecordedCasesTest::play)).isEmpty();
  }

  @Test
  void everyScriptCaseAgrees() throws IOException {
    List<ScriptCase> cases = read(ScriptCase.class, "expressions");
    assertThat(cases).hasSize(220);
    assertThat(disagreements(cases, RecordedCasesTest::run)).isEmpty();
  }

  private static void play(Scenario scenario) {
    var rig = new Rig();
    scenario.leaves().forEach((name, results) -> rig.leaves(name + ":" + results));
    rig.load(scenario.xml());
    int number = 0;
    for (Step step : scenario.steps()) {
      var at = assertWithMessage("%s, step %s", scenario.id(), number++);
      switch (step.action()) {
        case "set" -> rig.set(step.key(), step.value());
        case "halt" -> rig.tree.halt();
        default -> at.that(rig.tree.tick()).isEqualTo(step.status());
      }
      at.that(rig.takeEvents()).isEqualTo(step.events() == null ? List.of() : step.events());
    }
    assertWithMessage(scenario.id())
        .that(rig.tree.blackboard().snapshot())
        .isEqualTo(scenario.blackboard() == null ? Map.of() : scenario.blackboard());
  }

  private static void run(ScriptCase expected) {
    String code = expected.code().replace("&", "&amp;").replace("'", "&apos;");
    Map<String, Object> after;
    try {
      Rig rig = Rig.of("<Script code='" + code + "'/>");
      expected.before().forEach(rig::set);
      rig.tick();
      after = rig.tree.blackboard().snapshot();
    } catch (WiringException | TickException e) {
      assertWithMessage("%s: %s", expected.id(), e).that(expected.error()).isTrue();
      return;
    }
    assertWithMessage(expected.id()).that(after).isEqualTo(expected.after());
  }

  private static <T> List<String> disagreements(List<T> cases, Consumer<T> replay) {
    List<String> found = new ArrayList<>();
    for (T each : cases) {
      try {
        replay.accept(each);
      } catch (AssertionError | RuntimeException e) {
        found.add(each.toString().substring(0, 30) + " " + e.getMessage());
      }
    }
    return found;
  }

  private static <T> List<T> read(Class<T> type, String... files) throws IOException {
    List<T> all = new ArrayList<>();
    for (String file : files) {
      try (InputStream in =
          RecordedCasesTest.class.getResourceAsStream("/traces/" + file + ".jsonl")) {
        new String(in.readAllBytes(), UTF_8)
            .lines()
            .forEach(line -> all.add(GSON.fromJson(line, type)));
      }
    }
    return all;
  }
}
