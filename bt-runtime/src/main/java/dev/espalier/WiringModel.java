package dev.espalier;

import dev.espalier.engine.ActuatorNames;
import dev.espalier.engine.KeySpec;
import dev.espalier.engine.Origin;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Trait;
import dev.espalier.engine.PortUse;
import dev.espalier.engine.Source;
import dev.espalier.wiring.Access;
import dev.espalier.wiring.Claim;
import dev.espalier.wiring.Count;
import dev.espalier.wiring.Entry;
import dev.espalier.wiring.Flow;
import dev.espalier.wiring.Part;
import dev.espalier.wiring.Place;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes a tree of plans in the terms of the wiring analysis. */
final class WiringModel {
  private static final List<String> COUNT_PORTS =
      List.of("succeedAt", "attempts", "times", "retries");

  private final boolean fromFile;
  private final ActuatorNames names;
  private final IdentityHashMap<KeySpec<?>, Entry> entries = new IdentityHashMap<>();
  private final Part root;
  private final int[] shownNumbers;

  private record Built(Origin origin) implements Place {
    @Override
    public String file() {
      return origin.file();
    }

    @Override
    public int line() {
      return origin.line();
    }
  }

  WiringModel(Plan rootPlan, ActuatorNames names, boolean fromFile) {
    this.names = names;
    this.fromFile = fromFile;
    List<Plan> plans = depthFirst(rootPlan);
    shownNumbers = new int[plans.size()];
    for (int i = 1; i < plans.size(); i++) {
      shownNumbers[i] = shownNumbers[i - 1] + (plans.get(i - 1).has(Trait.WRAPPER) ? 0 : 1);
    }
    // Going backwards, each node finds its children on top of the stack, the first uppermost.
    Deque<Part> done = new ArrayDeque<>();
    for (int i = plans.size() - 1; i >= 0; i--) {
      var children = new Part[plans.get(i).children().size()];
      Arrays.setAll(children, unused -> done.pop());
      done.push(part(plans.get(i), List.of(children)));
    }
    root = done.pop();
  }

  Part root() {
    return root;
  }

  /** Turns the analysis's number for a node, which counts wrappers, into the one that users see. */
  int shownNumber(int node) {
    return shownNumbers[node];
  }

  Entry entry(KeySpec<?> key) {
    return entries.computeIfAbsent(key, this::describe);
  }

  private Entry describe(KeySpec<?> key) {
    // A key with a cell of its own converts between the types that its ports see.
    String type = key.storage() == null && isKnown(key.type()) ? key.type().getTypeName() : "";
    return fromFile
        ? new Entry(key.id(), key.name(), type, "")
        : Entry.inJava(key.id(), key.name(), type);
  }

  /** A type variable, as in a key made by a generic method, may stand for any type. */
  private static boolean isKnown(Type type) {
    if (type instanceof ParameterizedType generic) {
      return Arrays.stream(generic.getActualTypeArguments()).allMatch(WiringModel::isKnown);
    }
    if (type instanceof WildcardType wildcard) {
      return isKnown(wildcard.getUpperBounds()[0])
          && Arrays.stream(wildcard.getLowerBounds()).allMatch(WiringModel::isKnown);
    }
    return type instanceof GenericArrayType array
        ? isKnown(array.getGenericComponentType())
        : type instanceof Class;
  }

  private static List<Plan> depthFirst(Plan root) {
    List<Plan> plans = new ArrayList<>(root.size());
    Deque<Plan> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Plan plan = waiting.pop();
      plans.add(plan);
      for (int i = plan.children().size() - 1; i >= 0; i--) {
        waiting.push(plan.children().get(i));
      }
    }
    return plans;
  }

  private Part part(Plan plan, List<Part> children) {
    List<Access> accesses = new ArrayList<>(0);
    Count count = null;
    Count failAt = null;
    for (PortUse port : plan.ports()) {
      KeySpec<?> key = port.source().key();
      if (key != null) {
        accesses.add(new Access(mode(plan, port), entry(key)));
      }
      if (!children.isEmpty()) {
        count = COUNT_PORTS.contains(port.name()) ? count(port) : count;
        failAt = port.name().equals("failAt") ? count(port) : failAt;
      }
    }
    Place place = new Built(plan.origin());
    return new Part(
        flow(plan),
        plan.name(),
        place,
        children,
        accesses,
        claims(plan),
        count,
        failAt,
        plan.has(Trait.RETURNS_WORK));
  }

  private List<Claim> claims(Plan plan) {
    List<Claim> claims = new ArrayList<>(0);
    for (var claim : plan.claims()) {
      List<Entry> keys = new ArrayList<>(0);
      for (Source<?> argument : claim.argumentSources(plan)) {
        if (argument instanceof KeySpec<?> key) {
          keys.add(entry(key));
        }
      }
      Object owner = claim.whose(plan);
      Object part = List.of(claim.actuator(), claim.which(plan));
      claims.add(
          claim.isOnWholeObject()
              ? new Claim(owner, null, claim.owner(plan).text(), keys)
              : new Claim(owner, part, claim.actuator(), keys));
      if (names.isTreeWide(claim)) {
        claims.add(new Claim(names, part, claim.actuator(), keys));
      }
    }
    return claims;
  }

  private static Count count(PortUse port) {
    return port.source() instanceof Source.Constant<?> constant
            && constant.value() instanceof Integer value
        ? Count.exactly(value)
        : Count.ANY;
  }

  private static Access.Mode mode(Plan plan, PortUse port) {
    return switch (port.mode()) {
      case READ -> port.source().needsKey() ? Access.Mode.READ : Access.Mode.PEEK;
      case READ_OPTIONAL -> "isSet".equals(builtIn(plan)) ? Access.Mode.TEST : Access.Mode.PEEK;
      case WRITE -> Access.Mode.WRITE;
      case WRITE_MAYBE -> Access.Mode.MAY_WRITE;
      case UNSET -> Access.Mode.UNSET;
    };
  }

  /** The DSL method that made the node, or whose flow it says that it has. */
  private static @Nullable String builtIn(Plan plan) {
    if (plan.has(Trait.CUSTOM) || plan.has(Trait.GENERATED)) {
      return plan.flowsLike();
    }
    // A switch has a port for its value and one for each case, and a child for each case.
    boolean hasDefault =
        plan.kind().equals("switchOn") && plan.children().size() == plan.ports().size();
    return hasDefault ? "otherwise" : plan.kind();
  }

  private static Flow flow(Plan plan) {
    String method = builtIn(plan);
    if (method != null) {
      return Objects.requireNonNull(Flow.of(method), method);
    }
    if (!plan.children().isEmpty()) {
      return plan.has(Trait.CONCURRENT) ? Flow.CUSTOM_PARALLEL : Flow.CUSTOM;
    }
    return Flow.ofLeaf(
        !plan.has(Trait.ENDLESS),
        !plan.has(Trait.INFALLIBLE),
        !plan.has(Trait.INSTANT),
        plan.has(Trait.SKIPPABLE) && plan.role() != Plan.Role.CONDITION);
  }
}
