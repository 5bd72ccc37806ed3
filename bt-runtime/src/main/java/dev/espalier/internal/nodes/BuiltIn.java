package dev.espalier.internal.nodes;

import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.internal.check.FlowRule;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.run.Step;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A kind of node that the DSL makes. Its file is named after its DSL method and holds it as {@code
 * KIND}, which is how the javac plugin and XML find it with no list to keep. Only the families that
 * share one step share a file.
 */
public abstract class BuiltIn extends Kind implements FlowRule, Step.Maker {
  /** A file names a kind for each of its custom nodes, and finding one takes reflection. */
  private static final Map<String, BuiltIn> FOUND = new ConcurrentHashMap<>();

  protected BuiltIn(Signature signature) {
    super(signature);
  }

  /** Gives the kind that a DSL method makes, or null if it makes none. */
  public static @Nullable BuiltIn named(String method) {
    BuiltIn kind = FOUND.get(method);
    if (kind == null) {
      kind = find(method);
      if (kind != null) {
        FOUND.put(method, kind);
      }
    }
    return kind;
  }

  private static @Nullable BuiltIn find(String method) {
    if (method.equals("otherwise")) {
      return SwitchOn.WITH_OTHERWISE;
    }
    String name = method.equals("sequenceWithMemory") ? "sequence" : method;
    for (List<? extends BuiltIn> family :
        List.of(
            Chain.KINDS,
            Relabel.KINDS,
            Loop.KINDS,
            Parallel.KINDS,
            Leaves.KINDS,
            RandomOrder.KINDS)) {
      for (BuiltIn kind : family) {
        if (kind.name().equals(name)) {
          return kind;
        }
      }
    }
    if (name.isEmpty() || !Character.isLowerCase(name.charAt(0))) {
      return null;
    }
    try {
      String file =
          "dev.espalier.internal.nodes."
              + Character.toUpperCase(name.charAt(0))
              + name.substring(1);
      return (BuiltIn) Class.forName(file).getField("KIND").get(null);
    } catch (ReflectiveOperationException | NoClassDefFoundError none) {
      return null;
    }
  }

  /** Lists all the kinds, by name. */
  public static Collection<BuiltIn> all() {
    Set<String> methods = new TreeSet<>();
    for (Class<?> dsl : List.of(Nodes.class, Node.class, ConditionNode.class)) {
      for (Method method : dsl.getDeclaredMethods()) {
        if (Node.class.isAssignableFrom(method.getReturnType())) {
          methods.add(method.getName());
        }
      }
    }
    Set<BuiltIn> kinds = new LinkedHashSet<>();
    methods.forEach(method -> kinds.add(named(method)));
    kinds.remove(null);
    return kinds;
  }

  /**
   * Starts a node. A bad constant is refused here, where the user wrote it; other sources are
   * checked as they are read.
   *
   * @param inputs what feeds the first ports
   */
  public final Plan.Draft draft(List<Plan> children, Source<?>... inputs) {
    Plan.Draft draft = Plan.draft(this).children(children);
    for (int i = 0; i < inputs.length; i++) {
      Signature.Port port = signature().ports().get(i);
      checkIfConstant(port, inputs[i]);
      draft.reads(port.name(), inputs[i]);
    }
    return draft;
  }

  void checkIfConstant(Signature.Port port, Source<?> source) {
    Object constant = source instanceof Source.Constant<?> fixed ? fixed.value() : null;
    if (constant instanceof Integer count && port.type() == Integer.class) {
      port.check(count);
    } else if (constant instanceof Duration duration && port.type() == Duration.class) {
      Timer.nanosOf(duration);
    }
  }
}
