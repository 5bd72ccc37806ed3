package dev.espalier.internal.model;

import dev.espalier.Node;
import dev.espalier.spi.NodeSet;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An actuator that a node drives. Two claims are on the same actuator when they have the same owner
 * and either one is on the whole of it, or they have the same name and equal arguments.
 *
 * @param actuator a name from {@code @Uses}, a hook's signature such as {@code stop()}, or {@link
 *     #WHOLE_OBJECT}
 * @param ownerPort the port that gives the object which has the actuator
 * @param staticOwner the class that has it instead, for a static stop method
 * @param arguments the ports whose values the hook takes, in the hook's order
 * @param declaredBy for a name from {@code @Uses}, the type that gives it
 */
public record Claim(
    String actuator,
    String ownerPort,
    @Nullable Object staticOwner,
    List<String> arguments,
    @Nullable String declaredBy) {
  /** Stands for every actuator that an object has. */
  public static final String WHOLE_OBJECT = "";

  public static Claim ofStopMethod(
      String signature, @Nullable Object staticOwner, List<String> arguments) {
    return new Claim(signature, PortUse.TARGET, staticOwner, arguments, null);
  }

  public static Claim ofName(String name, String declaredBy) {
    return new Claim(name, PortUse.TARGET, null, List.of(), declaredBy);
  }

  public static Claim ofObject(String port) {
    return new Claim(WHOLE_OBJECT, port, null, List.of(), null);
  }

  /** Checks an object that the user names as an actuator, which goes by its identity. */
  public static Object asActuator(@Nullable Object object) {
    Objects.requireNonNull(object, "an object to hold is null");
    if (object instanceof NodeSet || object instanceof Node) {
      throw new IllegalArgumentException(
          "uses takes the robot's own objects, and not nodes. Give the object that the nodes were made of.");
    }
    if (object instanceof Number || object instanceof Character || object instanceof Collection) {
      throw new IllegalArgumentException(
          "uses holds objects by their identity, which a number or a collection does not keep. Give each object that is driven.");
    }
    return object instanceof String name ? name.intern() : object;
  }

  public boolean isOnWholeObject() {
    return actuator.equals(WHOLE_OBJECT);
  }

  /** Says whether two actuators of one object are the same, or one includes the other. */
  public static boolean overlap(
      String one, List<Object> arguments, String other, List<Object> others) {
    return one.equals(WHOLE_OBJECT)
        || other.equals(WHOLE_OBJECT)
        || (one.equals(other) && arguments.equals(others));
  }

  public Source<?> owner(Plan plan) {
    return staticOwner != null ? new Source.Constant<>(staticOwner) : source(plan, ownerPort);
  }

  /** Gives a value that is equal for claims that surely have the same owner. */
  public Object whose(Plan plan) {
    Source<?> owner = owner(plan);
    if (owner instanceof Source.Constant<?> fixed) {
      return new Identity(fixed.value());
    }
    return owner instanceof KeySpec<?> key ? key.id() : new Object();
  }

  /** Gives a value that is equal for arguments that are equal constants or come from one key. */
  public List<Object> which(Plan plan) {
    List<Object> which = new ArrayList<>();
    for (Source<?> source : argumentSources(plan)) {
      if (source instanceof Source.Constant<?> fixed) {
        which.add(comparable(fixed.value()));
      } else {
        which.add(source instanceof KeySpec<?> key ? new FromKey(key.id()) : new Object());
      }
    }
    return which;
  }

  private record FromKey(Object id) {
    @Override
    public boolean equals(Object other) {
      return other instanceof FromKey that && id.equals(that.id);
    }

    @Override
    public int hashCode() {
      return id.hashCode();
    }
  }

  /** Two motors that are equal as values are still two motors. */
  record Identity(Object object) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Identity identity && identity.object == object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }

  public List<Source<?>> argumentSources(Plan plan) {
    List<Source<?>> sources = new ArrayList<>();
    for (String name : arguments) {
      sources.add(source(plan, name));
    }
    return sources;
  }

  public boolean hasFixedArguments(Plan plan) {
    for (String name : arguments) {
      if (!(source(plan, name) instanceof Source.Constant)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Gives what to compare an argument by. Java widens an {@code int} and a {@code long} to the same
   * argument of one hook, and each call with varargs makes an array of its own.
   */
  public static Object comparable(Object argument) {
    if (argument instanceof Character letter) {
      return (long) letter;
    }
    if (argument instanceof Byte || argument instanceof Short || argument instanceof Integer) {
      return ((Number) argument).longValue();
    }
    if (argument instanceof Float || argument instanceof Double) {
      double number = ((Number) argument).doubleValue();
      return number == (double) (long) number ? (Object) (long) number : (Object) number;
    }
    if (argument.getClass().isArray()) {
      List<@Nullable Object> items = new ArrayList<>();
      for (int i = 0; i < Array.getLength(argument); i++) {
        Object item = Array.get(argument, i);
        items.add(item == null ? null : comparable(item));
      }
      return items;
    }
    return argument;
  }

  private static Source<?> source(Plan plan, String name) {
    PortUse port = plan.port(name);
    return port == null ? new Source.Constant<>(List.of()) : port.source();
  }

  // Written out, as a record's own methods cost a cold JVM tens of milliseconds.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Claim that
        && actuator.equals(that.actuator)
        && ownerPort.equals(that.ownerPort)
        && Objects.equals(staticOwner, that.staticOwner)
        && arguments.equals(that.arguments)
        && Objects.equals(declaredBy, that.declaredBy);
  }

  @Override
  public int hashCode() {
    return actuator.hashCode();
  }
}
