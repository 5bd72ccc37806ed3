package dev.espalier.processor.plugin;

import dev.espalier.wiring.Access.Mode;
import dev.espalier.wiring.Claim;
import dev.espalier.wiring.Count;
import dev.espalier.wiring.Flow;
import dev.espalier.wiring.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Evaluates calls of the DSL. Most need only the table of flows and their parameters' types. */
final class Dsl {
  /** A larger subtree is left to the check at run time. */
  private static final int MAX_SIZE = 50_000;

  private static final Set<String> GUARDS = Set.of("skipIf", "onlyWhile");
  private static final Set<String> COUNTED = Set.of("retry", "repeat", "recovery");
  private static final Map<String, Mode> KEY_MODES =
      Map.of("isSet", Mode.TEST, "unsetKey", Mode.UNSET);

  private final Api api;

  Dsl(Api api) {
    this.api = api;
  }

  Value call(Call call) {
    return switch (call.name()) {
      case "named", "resuming", "succeedAt", "failAt", "when", "otherwise" ->
          call.receiver() instanceof Value.Node node ? change(node, call) : new Unknown();
      case "restartable" ->
          call.receiver() instanceof Value.Node node
              ? new Value.Node(node.part(), node.size(), null)
              : new Unknown();
      case "uses" -> uses(call);
      case "sequenceWithMemory" -> builtIn("sequence", call);
      default -> builtIn(call.name(), call);
    };
  }

  private Value builtIn(String method, Call call) {
    List<Value> children = new ArrayList<>();
    for (int i = 0; i < call.arguments().size(); i++) {
      Sort sort = api.sortOf(call.parameterType(i));
      if (sort == Sort.NODE) {
        children.add(call.argument(i));
      } else if (sort == Sort.MANY && call.argument(i) instanceof Value.Many many) {
        children.addAll(many.values());
      } else if (sort == Sort.MANY) {
        return new Unknown();
      }
    }
    if (!call.method().getModifiers().contains(Modifier.STATIC)) {
      children.add(GUARDS.contains(method) ? children.size() : 0, call.receiver());
    }
    Flow flow = Flow.of(method);
    if (flow == null || !(flow.takes(children.size()) || flow == Flow.SWITCH)) {
      return new Unknown();
    }
    return parent(
        withPorts(Part.of(flow, method, call.site(), List.of()), call), 1, children, call.site());
  }

  private static Value uses(Call call) {
    Part part = Part.of(Flow.USES, call.name(), call.site(), List.of());
    List<Claim> claims = new ArrayList<>();
    for (Value object :
        call.argument(0) instanceof Value.Many many ? many.values() : List.<Value>of()) {
      boolean isInput =
          object instanceof Value.Key
              || object instanceof Value.Derived
              || object instanceof Value.Fixed;
      Object owner = Ports.ownerGivenBy(isInput ? object : new Value.Fixed(object));
      part = Ports.reading(part, object, true);
      if (owner != null) {
        claims.add(new Claim(owner, null, "uses(...)", List.of()));
      }
    }
    return parent(part.claiming(claims), 1, List.of(call.receiver()), call.site());
  }

  private static Part withPorts(Part bare, Call call) {
    Part part = bare;
    if (COUNTED.contains(call.name())) {
      // One round is what gives the least to report.
      Count count = count(call.input(0));
      int fewest = call.name().equals("retry") ? 1 : 0; // The call itself refuses fewer.
      part = part.counting(count == null || count.most() < fewest ? Count.exactly(1) : count, null);
    }
    int keyAt = call.name().equals("copyKey") || call.name().equals("forEach") ? 1 : 0;
    for (int i = 0; i < call.arguments().size(); i++) {
      if (i != keyAt || !Api.is(call.parameterType(i), Api.KEY)) {
        part = Ports.reading(part, call.input(i), true);
      }
    }
    if (keyAt < call.arguments().size()) {
      TypeMirror type = call.parameterType(keyAt);
      if (Api.is(type, Api.KEY)) {
        return Ports.using(
            part, KEY_MODES.getOrDefault(call.name(), Mode.WRITE), call.argument(keyAt));
      }
      if (Api.is(type, String.class.getName())) {
        return part.named(call.text(keyAt, call.name()));
      }
    }
    return part;
  }

  private static Value change(Value.Node node, Call call) {
    Part part = node.part();
    if (call.name().equals("named")) {
      return new Value.Node(part.named(call.text(0, part.name())), node.size(), null);
    }
    if (call.name().equals("resuming") || part.flow() == Flow.HIDDEN) {
      return call.name().equals("resuming") ? node : new Unknown();
    }
    if (call.name().equals("when")) {
      return parent(part, node.size(), List.of(call.argument(1)), call.site());
    }
    if (call.name().equals("otherwise")) {
      return parent(
          part.withFlow(Flow.SWITCH_WITH_DEFAULT), node.size(), call.arguments(), call.site());
    }
    return threshold(node, call);
  }

  private static Value threshold(Value.Node parallel, Call call) {
    Part part = parallel.part();
    boolean success = call.name().equals("succeedAt");
    Count count = count(call.input(0));
    if (count == null || (success ? part.count() : part.failAt()) != null) {
      // How it ends is not known, but its branches can still be checked against each other.
      Part replaced =
          success ? part.counting(null, part.failAt()) : part.counting(part.count(), null);
      Part veil = Part.of(Flow.HIDDEN, part.name(), part.place(), List.of(replaced));
      return new Value.Node(veil, parallel.size() + 1, null);
    }
    Part counted =
        success ? part.counting(count, part.failAt()) : part.counting(part.count(), count);
    return new Value.Node(Ports.reading(counted, call.input(0), true), parallel.size(), null);
  }

  /** Gives null if it may be a constant that cannot be seen. */
  private static @Nullable Count count(Value input) {
    if (input instanceof Value.Fixed fixed
        && fixed.value() instanceof Value.Constant constant
        && constant.value() instanceof Integer number) {
      return Count.exactly(number);
    }
    return input instanceof Value.Key || input instanceof Value.Derived ? Count.ANY : null;
  }

  private static Value parent(Part part, int sizeSoFar, List<Value> more, Site site) {
    List<Part> children = new ArrayList<>(part.children());
    int size = sizeSoFar;
    for (Value child : more) {
      if (child instanceof Value.Node node && size + node.size() <= MAX_SIZE) {
        children.add(node.part());
        size += node.size();
      } else {
        children.add(Part.of(Flow.HIDDEN, "a node", site, List.of()));
        size++;
      }
    }
    // A hidden parent may have written anything before its child starts.
    return part.flow() == Flow.HIDDEN && !children.isEmpty()
        ? new Unknown()
        : new Value.Node(part.withChildren(children), size, null);
  }
}
