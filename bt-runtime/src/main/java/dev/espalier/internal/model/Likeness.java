package dev.espalier.internal.model;

import dev.espalier.Key;
import dev.espalier.spi.Binding;
import dev.espalier.spi.CommandNode;
import dev.espalier.spi.Target;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares trees that differ only in whose they are: in the objects that their generated nodes
 * call, and in their lambdas. Such trees can share a program, made from a template that has a
 * {@link Placeholder} for each of those. All else must be the same, source lines included.
 *
 * <p>One of these makes one template, or matches one tree to a template.
 */
public final class Likeness {
  private final List<Object> objects = new ArrayList<>(4);
  private final List<Placeholder> placeholders = new ArrayList<>(0);
  private long[] serials = {};
  private int nodes;

  static int hashOf(Plan plan, long traits) {
    int hash = (plan.kind().hash * 31 + plan.name().hashCode()) * 31 + Long.hashCode(traits);
    Object code = ownCode(plan);
    hash = code == null ? hash : hash * 31 + code.getClass().hashCode();
    List<PortUse> ports = plan.ports();
    for (int i = 0; i < ports.size(); i++) {
      Object own = ownObject(plan, ports.get(i));
      hash = hash * 31 + (own != null ? own.getClass().hashCode() : hashOf(ports.get(i).source()));
    }
    List<Plan> children = plan.children();
    for (int i = 0; i < children.size(); i++) {
      hash = Integer.rotateLeft(hash * 0x9e3779b9, 13) + children.get(i).hash;
    }
    return hash * 0x9e3779b9 + (hash >>> 15);
  }

  private static int hashOf(Source<?> source) {
    if (source instanceof Source.Constant<?> constant) {
      return isPlain(constant.value())
          ? constant.value().hashCode()
          : System.identityHashCode(constant.value());
    }
    KeySpec<?> key = source.key();
    return key == null ? 0 : key.id().hashCode();
  }

  /** Says whether a value is as good as any that equals it. */
  private static boolean isPlain(Object value) {
    return value instanceof Integer
        || value instanceof Double
        || value instanceof String
        || value instanceof Duration
        || value instanceof Boolean
        || value instanceof Long
        || value instanceof Float
        || value instanceof Character;
  }

  /**
   * Gives what each tree may have its own of at a port. No message or picture shows such a thing.
   */
  private static @Nullable Object ownObject(Plan plan, PortUse port) {
    Source<?> source = port.source();
    if (source instanceof Source.Constant<?> constant) {
      boolean target = plan.has(Trait.GENERATED) && port.name().equals(PortUse.TARGET);
      // A class stands for its static members, which claims name too.
      return target && !(constant.value() instanceof Class) ? constant.value() : null;
    }
    if (plan.has(Trait.CUSTOM)) {
      // It finds its ports by their very sources.
      return null;
    }
    if (source instanceof Source.Supplied<?> supplied) {
      return supplied.supplier();
    }
    return source instanceof Source.SuppliedDouble supplied ? supplied.supplier() : null;
  }

  private static @Nullable Object ownCode(Plan plan) {
    return plan.has(Trait.LAMBDA) ? plan.code() : null;
  }

  /** Gives the template of a tree, or null if no other tree can share one with it. */
  public @Nullable Plan templateOf(Plan plan) {
    List<Claim> claims = plan.claims();
    if (!claims.isEmpty() && claims.get(0).isOnWholeObject()) {
      // What it holds may be a target too, which no placeholder would show.
      return null;
    }
    if (plan.code() instanceof Binding binding && binding.isA(CommandNode.class)) {
      // Its command is built ahead, for its requirements, from a binding that a template lacks.
      return null;
    }
    List<Plan> children = new ArrayList<>();
    for (Plan child : plan.children()) {
      Plan template = templateOf(child);
      if (template == null) {
        return null;
      }
      children.add(template);
    }
    List<PortUse> ports = new ArrayList<>();
    for (PortUse port : plan.ports()) {
      Object own = ownObject(plan, port);
      ports.add(
          own == null
              ? port
              : new PortUse(
                  port.name(), port.mode(), like(port.source(), placeholderOf(own)), port.held()));
    }
    Plan.Draft draft = plan.edit().children(children).ports(ports);
    Object code = ownCode(plan);
    if (code != null) {
      draft.code(placeholderOf(code));
    } else if (plan.code() instanceof Binding binding) {
      draft.code(binding.type().on(Target.unbound()));
    }
    return draft.build();
  }

  private static Source<?> like(Source<?> source, Placeholder placeholder) {
    if (source instanceof Source.Constant) {
      return new Source.Constant<>(placeholder);
    }
    return source instanceof Source.Supplied
        ? new Source.Supplied<>(placeholder)
        : new Source.SuppliedDouble(placeholder);
  }

  private Placeholder placeholderOf(Object object) {
    int index = indexOf(object);
    if (index == placeholders.size()) {
      placeholders.add(new Placeholder(index, object.getClass()));
    }
    return placeholders.get(index);
  }

  @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
  private int indexOf(Object object) {
    for (int i = objects.size() - 1; i >= 0; i--) {
      if (objects.get(i) == object) {
        return i;
      }
    }
    objects.add(object);
    return objects.size() - 1;
  }

  /**
   * Says whether a tree can use a template's program. If so, this then has the tree's {@link
   * #objects} and {@link #serials}.
   */
  public boolean matches(Plan tree, Plan template) {
    serials = new long[tree.size()];
    return tree.size() == template.size() && isLike(tree, template, true);
  }

  public Object[] objects() {
    return objects.toArray();
  }

  /** Gives the serials of the tree's plans, by the numbers of its nodes. */
  public long[] serials() {
    return serials;
  }

  @SuppressWarnings("ReferenceEquality") // Kinds are made once.
  private boolean isLike(Plan plan, Plan template, boolean shown) {
    List<Plan> children = plan.children();
    List<PortUse> ports = plan.ports();
    if (plan.kind() != template.kind()
        || !plan.hasTraitsOf(template)
        || !plan.name().equals(template.name())
        || children.size() != template.children().size()
        || ports.size() != template.ports().size()
        || !plan.claims().equals(template.claims())
        || (plan.hasOrigin() && !plan.origin().text().equals(template.origin().text()))) {
      return false;
    }
    if (shown) {
      serials[nodes++] = plan.serial;
    }
    // In the order of templateOf, so that objects get the same indexes.
    for (int i = 0; i < children.size(); i++) {
      if (!isLike(children.get(i), template.children().get(i), !plan.has(Trait.WRAPPER))) {
        return false;
      }
    }
    for (int i = 0; i < ports.size(); i++) {
      if (!isLike(plan, ports.get(i), template.ports().get(i))) {
        return false;
      }
    }
    Object code = ownCode(plan);
    // A binding holds nothing that the ports do not, and nor do a switch's cases.
    return code != null
        ? fits(code, template.code())
        : plan.code() == template.code()
            || plan.code() instanceof Binding
            || plan.code() instanceof List;
  }

  private boolean isLike(Plan plan, PortUse port, PortUse template) {
    if (port.mode() != template.mode()
        || port.held() != template.held()
        || !port.name().equals(template.name())) {
      return false;
    }
    Object own = ownObject(plan, port);
    return own == null
        ? isSame(port.source(), template.source())
        : port.source().getClass() == template.source().getClass()
            && fits(own, ownObject(plan, template));
  }

  private boolean fits(Object own, @Nullable Object template) {
    return template instanceof Placeholder placeholder
        && placeholder.type == own.getClass()
        && placeholder.index == indexOf(own);
  }

  @SuppressWarnings("ReferenceEquality") // Only plain values are compared as values.
  private static boolean isSame(Source<?> one, Source<?> other) {
    if (one instanceof Source.Constant<?> mine && other instanceof Source.Constant<?> theirs) {
      return isSameValue(mine.value(), theirs.value());
    }
    if (one instanceof KeySpec<?> mine && other instanceof KeySpec<?> theirs) {
      return mine == theirs
          || (mine.id().equals(theirs.id())
              && mine.type().equals(theirs.type())
              && mine.storage() == null
              && theirs.storage() == null);
    }
    if (one instanceof Source.OrElse<?> mine && other instanceof Source.OrElse<?> theirs) {
      return isSame(mine.key(), theirs.key()) && isSameValue(mine.fallback(), theirs.fallback());
    }
    if (one instanceof Source.Mapped<?, ?> mine && other instanceof Source.Mapped<?, ?> theirs) {
      return functionOf(mine) == functionOf(theirs) && isSame(mine.source(), theirs.source());
    }
    return one == other;
  }

  @SuppressWarnings("ReferenceEquality") // As above.
  private static boolean isSameValue(Object one, Object other) {
    return one == other || (isPlain(one) && one.equals(other));
  }

  private static Object functionOf(Source.Mapped<?, ?> mapped) {
    return (Object) mapped.function() instanceof Source.Measure<?> measure
        ? measure.function()
        : mapped.function();
  }

  /** Says whether two lists of supplied keys are the same. */
  public static boolean areSame(List<Key<?>> keys, List<Key<?>> others) {
    boolean same = keys.size() == others.size();
    for (int i = 0; same && i < keys.size(); i++) {
      same = isSame(Bridge.api().spec(keys.get(i)), Bridge.api().spec(others.get(i)));
    }
    return same;
  }
}
