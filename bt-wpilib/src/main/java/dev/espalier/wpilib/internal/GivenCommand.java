package dev.espalier.wpilib.internal;

import dev.espalier.Activity;
import dev.espalier.Node;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Origin;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Call;
import dev.espalier.spi.CommandNode;
import dev.espalier.spi.GeneratedAction;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Target;
import java.util.function.Supplier;

/** The node of a command that exists already. It is made as that of an annotated method is. */
public class GivenCommand extends GeneratedAction implements CommandNode {
  private GivenCommand(Binding binding) {
    super(binding);
  }

  public static Node ofV2(Object command, String name, Supplier<Activity> runs) {
    return atCaller(new V2(bind(V2.class, command, name, runs)));
  }

  public static Node ofV3(Object command, String name, Supplier<Activity> runs) {
    return atCaller(new GivenCommand(bind(GivenCommand.class, command, name, runs)));
  }

  /** Has errors point at the user's line, and not at the bridge's. */
  private static Node atCaller(Node node) {
    StackTraceElement caller =
        StackWalker.getInstance()
            .walk(
                frames ->
                    frames
                        .dropWhile(frame -> !frame.getMethodName().equals("node"))
                        .skip(1)
                        .findFirst())
            .orElseThrow()
            .toStackTraceElement();
    Bridge api = Bridge.api();
    return api.node(api.plan(node).edit().origin(new Origin.InCode(() -> caller)).build());
  }

  private static Binding bind(
      Class<? extends Node> type, Object command, String name, Supplier<Activity> runs) {
    Call.Delegating call = frame -> runs.get();
    return NodeType.action(type, name, ports -> call)
        .is(NodeType.Feature.ACTIVITY)
        // One command cannot run twice at once, even if it requires nothing.
        .claims("command")
        .build()
        .on(Target.of(command));
  }

  private static final class V2 extends GivenCommand implements CommandNode.Deferred {
    V2(Binding binding) {
      super(binding);
    }
  }
}
