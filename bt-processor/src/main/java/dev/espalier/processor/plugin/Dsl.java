package dev.espalier.processor.plugin;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.Leaves;
import dev.espalier.internal.nodes.SwitchOn;
import dev.espalier.internal.nodes.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates calls of the DSL. Most need only their kind's signature and their parameters' types.
 */
final class Dsl {
  /** A larger subtree is left to the check at run time. */
  private static final int MAX_SIZE = 50_000;

  private static final Map<String, Mode> KEY_MODES =
      Map.of("isSet", Mode.TEST, "unsetKey", Mode.UNSET);

  private final KnownTypes types;

  Dsl(KnownTypes types) {
    this.types = types;
  }

  Value call(MethodCall call) {
    return switch (call.name()) {
      case "named",
          "resuming",
          "restartable",
          "succeedAt",
          "failAt",
          "margin",
          "when",
          "otherwise" ->
          call.receiver() instanceof Value.Node node ? change(node.plan(), call) : new Unknown();
      case "option" -> new Value.Option(call.input(0), call.argument(1));
      case "uses" -> uses(call);
      default -> builtIn(BuiltIn.named(call.name()), call);
    };
  }

  private Value builtIn(@Nullable BuiltIn kind, MethodCall call) {
    if (kind == null) {
      return new Unknown();
    }
    Plan.Draft draft = Plan.draft(kind).origin(call.site());
    List<Value> children = new ArrayList<>();
    int inputs = 0;
    for (int i = 0; i < call.arguments().size(); i++) {
      Sort sort = types.sortOf(call.parameterType(i));
      if (sort == Sort.NODE || sort == Sort.OPTION) {
        children.add(call.argument(i));
      } else if (!kind.signature().takes(0)
          && KnownTypes.is(call.parameterType(i), BooleanSupplier.class.getName())) {
        children.add(
            new Value.Node(Plan.draft(Leaves.CONDITION).origin(call.site()).build(), null));
      } else if (sort != Sort.MANY) {
        addPort(draft, kind.signature(), inputs++, call, i);
      } else if (call.argument(i) instanceof Value.Many many) {
        children.addAll(many.values());
      } else {
        return new Unknown();
      }
    }
    for (int i = 0; i < children.size(); i++) {
      if (children.get(i) instanceof Value.Option option) {
        draft.reads("option" + i, Ports.source(option.score()));
        children.set(i, option.node());
      }
    }
    if (!call.method().getModifiers().contains(Modifier.STATIC)) {
      // A guard's condition comes before the node that it guards.
      children.add(kind.signature().conditions() == 1 ? children.size() : 0, call.receiver());
    }
    return kind.signature().takes(children.size()) || kind.equals(SwitchOn.KIND)
        ? parent(draft.build(), children, call.site())
        : new Unknown();
  }

  private static void addPort(
      Plan.Draft draft, Signature signature, int input, MethodCall call, int argument) {
    TypeMirror type = call.parameterType(argument);
    Signature.Port port = input < signature.ports().size() ? signature.ports().get(input) : null;
    String name = port == null ? "argument" + argument : port.name();
    boolean isSource = call.name().equals("copyKey") && argument == 0;
    if (KnownTypes.is(type, KnownTypes.KEY) && !isSource) {
      Ports.using(
          draft, name, KEY_MODES.getOrDefault(call.name(), Mode.WRITE), call.argument(argument));
    } else if (KnownTypes.is(type, String.class.getName()) && argument == 0) {
      draft.name(call.text(0, call.name()));
    } else if (port != null
        && port.type() == Integer.class
        && !isCount(call.input(argument), port.least())) {
      // One round is what gives the least to report. The call itself refuses too few.
      draft.reads(name, new Source.Constant<>(1));
    } else {
      draft.reads(name, Ports.source(call.input(argument)));
    }
  }

  private static Value uses(MethodCall call) {
    List<Source<?>> objects = new ArrayList<>();
    for (Value object :
        call.argument(0) instanceof Value.Many many ? many.values() : List.<Value>of()) {
      boolean isInput =
          object instanceof Value.Key
              || object instanceof Value.Derived
              || object instanceof Value.Fixed;
      objects.add(Ports.source(isInput ? object : new Value.Fixed(object)));
    }
    return objects.isEmpty()
        ? new Unknown()
        : parent(
            Uses.holding(objects).origin(call.site()).build(),
            List.of(call.receiver()),
            call.site());
  }

  private static Value change(Plan plan, MethodCall call) {
    return switch (call.name()) {
      case "named" -> new Value.Node(plan.named(call.text(0, plan.name())), null);
      case "resuming", "restartable" -> new Value.Node(plan, null);
      case "margin" ->
          new Value.Node(plan.edit().reads("margin", Ports.source(call.input(0))).build(), null);
      case "when" -> parent(plan, List.of(call.argument(1)), call.site());
      case "otherwise" ->
          plan.has(Trait.HIDDEN)
              ? new Unknown()
              : parent(
                  plan.edit().kind(SwitchOn.WITH_OTHERWISE).build(), call.arguments(), call.site());
      default ->
          plan.has(Trait.HIDDEN) ? new Unknown() : threshold(plan, call.name(), call.input(0));
    };
  }

  private static Value threshold(Plan parallel, String port, Value count) {
    if (isCount(count, Integer.MIN_VALUE) && parallel.port(port) == null) {
      return new Value.Node(parallel.edit().reads(port, Ports.source(count)).build(), null);
    }
    // How it ends is not known, but its branches can still be checked against each other.
    Plan without =
        parallel
            .edit()
            .ports(parallel.ports().stream().filter(use -> !use.name().equals(port)).toList())
            .build();
    return new Value.Node(
        Plan.draft(Hidden.KIND)
            .name(parallel.name())
            .origin(parallel.origin())
            .children(List.of(without))
            .build(),
        null);
  }

  /** Says whether an input is a key's, or a constant that can be seen and is high enough. */
  private static boolean isCount(Value input, int least) {
    return input instanceof Value.Key
        || input instanceof Value.Derived
        || (Ports.source(input) instanceof Source.Constant<?> fixed
            && fixed.value() instanceof Integer count
            && count >= least);
  }

  private static Value parent(Plan plan, List<Value> more, Expression site) {
    if (more.isEmpty()) {
      return new Value.Node(plan, null);
    }
    List<Plan> children = new ArrayList<>(plan.children());
    int size = plan.size();
    for (Value child : more) {
      children.add(
          child instanceof Value.Node node && size + node.plan().size() <= MAX_SIZE
              ? node.plan()
              : Plan.draft(Hidden.KIND).origin(site).build());
      size += children.get(children.size() - 1).size();
    }
    // A hidden parent may have written anything before its child starts.
    return plan.has(Trait.HIDDEN)
        ? new Unknown()
        : new Value.Node(plan.edit().children(children).build(), null);
  }
}
