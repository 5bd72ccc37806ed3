package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.internal.action.Copy;
import dev.espalier.internal.action.StandIn;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Stands in for a generated node in a test, with scripted results and outputs. */
public final class Stub {
  private final Map<String, Object> outputs = new LinkedHashMap<>();
  private List<Integer> results = List.of(SUCCESS);
  private int next;

  public void answer(List<Integer> results) {
    this.results = List.copyOf(results);
  }

  public void write(String port, Object value) {
    outputs.put(port, value);
  }

  /** Gives a stub with this script and a place in it of its own. */
  public Stub copy() {
    Stub copy = new Stub();
    copy.results = results;
    copy.outputs.putAll(outputs);
    return copy;
  }

  /** Makes the step of one use of the node. All uses share the script. */
  public Step standIn(Assembly a) {
    Plan plan = a.plan();
    UserKind kind = (UserKind) plan.kind();
    if (plan.has(Trait.INSTANT) && !results.stream().allMatch(Codes::isDecided)) {
      throw new IllegalArgumentException(
          plan.name() + " always ends in one tick, so its stub can only give SUCCESS or FAILURE");
    }

    List<Copy<Object>> writes = new ArrayList<>();
    outputs.forEach(
        (port, value) -> {
          PortUse use = plan.port(port);
          if (use != null) {
            writes.add(new Copy<>(frame -> value, a.cell(checked(plan, use, value))));
          } else if (!kind.outputs.contains(port)) {
            throw new IllegalArgumentException(
                String.format(
                    "%s has no output '%s' for its stub to write. Its outputs are %s.",
                    plan.name(), port, kind.outputs));
          }
        });
    return StandIn.step(a, (run, starting) -> play(run, writes));
  }

  private static String checked(Plan plan, PortUse port, Object value) {
    if (!port.mode().changesKey()) {
      throw new IllegalArgumentException(
          "'" + port.name() + "' is an input of " + plan.name() + ", not an output");
    }
    if (port.source() instanceof KeySpec<?> key && !key.rawType().isInstance(value)) {
      throw new IllegalArgumentException(
          String.format(
              "the stub of %s writes a %s to '%s', which holds a %s",
              plan.name(), Text.typeName(value.getClass()), key.name(), Text.typeName(key.type())));
    }
    return port.name();
  }

  private int play(Run run, List<Copy<Object>> writes) {
    int status = results.get(next);
    next = Math.min(next + 1, results.size() - 1);
    if (status == SUCCESS) {
      for (int i = 0; i < writes.size(); i++) {
        writes.get(i).apply(run);
      }
    }
    return status;
  }
}
