package dev.espalier.xml.nodes;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.spi.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pre- and post-conditions that any node may carry. Each is null if it is not given.
 *
 * @param asksOnce whether a node that has finished starts again unasked, until its parent ends
 */
public record Conditions(
    Child node,
    Code.@Nullable Runner failureIf,
    Code.@Nullable Runner successIf,
    Code.@Nullable Runner skipIf,
    Code.@Nullable Runner onlyWhile,
    Code.@Nullable Runner onSuccess,
    Code.@Nullable Runner onFailure,
    Code.@Nullable Runner onHalted,
    Code.@Nullable Runner post,
    boolean asksOnce,
    LongVariable phase)
    implements Behavior {
  private static final int IDLE = 0;
  private static final int ACTIVE = 1;
  private static final int FINISHED = 2;

  public static final List<String> BEFORE =
      List.of("_failureIf", "_successIf", "_skipIf", "_while");
  private static final List<String> AFTER =
      List.of("_onSuccess", "_onFailure", "_onHalted", "_post");

  public static final List<String> ALL = Stream.concat(BEFORE.stream(), AFTER.stream()).toList();

  public static Conditions bind(Setup setup, Map<String, Code> scripts, boolean asksOnce) {
    Map<String, Code.Runner> bound = new HashMap<>();
    scripts.forEach((name, code) -> bound.put(name, code.bind(setup)));
    return new Conditions(
        setup.child(0),
        bound.get("_failureIf"),
        bound.get("_successIf"),
        bound.get("_skipIf"),
        bound.get("_while"),
        bound.get("_onSuccess"),
        bound.get("_onFailure"),
        bound.get("_onHalted"),
        bound.get("_post"),
        asksOnce,
        setup.longVariable());
  }

  @Override
  public Status tick(Frame frame, boolean starting) {
    boolean admitted = !starting && phase.get(frame) == FINISHED;
    Status status =
        node.status(frame) == RUNNING ? proceed(frame) : admitted ? enter(frame) : start(frame);
    boolean finished = status == SUCCESS || status == FAILURE;
    phase.set(frame, status == RUNNING ? ACTIVE : finished && asksOnce ? FINISHED : IDLE);
    if (finished) {
      run(status == SUCCESS ? onSuccess : onFailure, frame);
      run(post, frame);
    }
    return status;
  }

  private Status start(Frame frame) {
    if (failureIf != null && failureIf.run(frame)) {
      return FAILURE;
    }
    if (successIf != null && successIf.run(frame)) {
      return SUCCESS;
    }
    if ((skipIf != null && skipIf.run(frame)) || !run(onlyWhile, frame)) {
      return SKIPPED;
    }
    return enter(frame);
  }

  private Status enter(Frame frame) {
    phase.set(frame, ACTIVE);
    return node.tick(frame);
  }

  private Status proceed(Frame frame) {
    if (run(onlyWhile, frame)) {
      return node.tick(frame);
    }
    node.halt(frame);
    halt(frame);
    return SKIPPED;
  }

  /** The engine also calls this when one of the scripts throws, which halts no finished node. */
  @Override
  public void halt(Frame frame) {
    if (phase.get(frame) == ACTIVE) {
      phase.set(frame, IDLE);
      run(onHalted, frame);
    }
  }

  private static boolean run(Code.@Nullable Runner script, Frame frame) {
    return script == null || script.run(frame);
  }
}
